"""Runs a student's program, and records each outermost call of its flood fill as a line of JSON.

The files stay as they are: a fill is wrapped as it is compiled, so every line keeps its number. The plan may ask for
a true fill or a true matrix in place of the student's own. Python 2 runs this too, so its types are in comments.
"""

import ast
import functools
import inspect
import json
import os
import re
import sys
import traceback
import types

MYPY = False
if MYPY:
    from typing import Any, Callable, Iterable  # noqa: F401

# Each is tried on a function written as "name(a,b)". The first that fits any function in a file counts.
FILLS = [
    r"_*flood_?fill\(",
    r"\w*(flood_?fill|bucket_?fill|paint_?bucket)",
    r"_*(fill|flood|pour)\(",
    r"\w+\((\w+,){3,}(source|src|old)\w*,(dest|dst|new)\w*\)",
    r"\w+\((\w+,)*source,dest(,\w+)*\)",
]
HOOK = "__mazewright_watch__"
MAX_CALLS, MAX_CELLS, MAX_BYTES, MAX_VALUES, MAX_SEEN = 40, 400000, 4 << 20, 90, 6
# The frames of this script, which must not count against the student's recursion limit.
OWN_FRAMES = 4
TEXT = (str, type(u""))
BUILTINS = sys.modules.get("__builtin__") or sys.modules["builtins"]
OWN_FILE = sys._getframe().f_code.co_filename
# The submission's top folder is one below the run's own.
SUBMISSION = os.path.join(os.path.realpath(os.environ["TMPDIR"]), "work", "")

with open(".plan.json") as plan_file:
    PLAN = json.load(plan_file)
MAIN = os.path.join(os.curdir, PLAN["main"] if sys.version_info[0] > 2 else PLAN["main"].encode("utf-8"))
LOG = open(".findings.json", "w")


class State(object):
    calls = 0
    is_filling = False
    # The matrices that a fill has had. One that pours bring back to its first state must not be mended again.
    poured = []  # type: list[Any]
    # The tables that the program has held, until its first pour.
    seen = []  # type: list[Any]


def record(event, **fields):
    # type: (str, Any) -> None
    """Each line is flushed, since the program may be killed."""
    LOG.write(json.dumps(dict(fields, event=event)) + "\n")
    LOG.flush()


def is_students(path):
    # type: (str) -> bool
    return path != OWN_FILE and path.endswith(".py") and os.path.realpath(path).startswith(SUBMISSION)


def symbol(value):
    # type: (Any) -> Any
    """A whole number or short text, as JSON can hold it."""
    if isinstance(value, TEXT):
        return re.sub(r"[^\n -~]", "?", value[:12])
    try:
        if value == int(value) and abs(value) < 1 << 62:
            return int(value)
    except Exception:
        pass
    return "None" if value is None else "<%s>" % type(value).__name__


def is_sequence(value):
    # type: (Any) -> bool
    return isinstance(value, (list, tuple)) or (type(value).__name__ == "ndarray" and value.ndim > 0)


def is_pair(value):
    # type: (Any) -> bool
    return isinstance(value, (list, tuple)) and len(value) == 2 and all(type(part) is int for part in value)


def is_matrix(value):
    # type: (Any) -> bool
    if isinstance(value, dict):
        return len(value) >= 9 and all(is_pair(key) and 0 <= min(key) and max(key) < 2000 for key in value)
    if not is_sequence(value) or not all(is_sequence(row) or isinstance(row, TEXT) for row in value):
        return False
    return any(len(row) > 2 for row in value)


def rows_of(matrix):
    # type: (Any) -> list[list[Any]]
    if isinstance(matrix, dict):
        height, width = [max(key[axis] for key in matrix) + 1 for axis in (0, 1)]
        return [[matrix.get((row, column)) for column in range(width)] for row in range(height)]
    return [list(row) for row in matrix]


def snapshot(rows):
    # type: (list[list[Any]]) -> Any
    """A character for each cell, which counts from "#" into the list of values."""
    if sum(map(len, rows)) > MAX_CELLS:
        return None
    places = {}  # type: dict[Any, int]
    lines = []
    for row in rows:
        indices = [min(places.setdefault(symbol(cell), len(places)), MAX_VALUES) for cell in row]
        lines.append("".join(chr(ord("#") + index) for index in indices))
    return {"values": sorted(places, key=places.__getitem__)[: MAX_VALUES + 1], "rows": lines}


def unpacked(packed):
    # type: (Any) -> list[list[Any]]
    values = [str(value) if isinstance(value, TEXT) else value for value in packed["values"]]
    return [[values[ord(cell) - ord("#")] for cell in row] for row in packed["rows"]]


def overwrite(matrix, rows):
    # type: (Any, list[list[Any]]) -> None
    if isinstance(matrix, dict):
        matrix.update(((r, c), cell) for r, row in enumerate(rows) for c, cell in enumerate(row) if (r, c) in matrix)
    elif len(matrix) and isinstance(matrix[0], TEXT):
        matrix[:] = ["".join(map(str, row)) for row in rows]
    elif list(map(len, matrix)) == list(map(len, rows)) and len(set(map(id, matrix))) == len(rows):
        # A shallow copy shares these rows, and must go on sharing them.
        for old, new in zip(matrix, rows):
            old[:] = new
    else:
        matrix[:] = rows


def find_matrix(function, values):
    # type: (Any, list[Any]) -> Any
    """The table that a fill works on: an argument, an attribute of one, or a variable outside it."""
    attributes = [value for owner in values for _, value in sorted(getattr(owner, "__dict__", {}).items())]
    enclosed = []
    for cell in function.__closure__ or ():
        try:
            enclosed.append(cell.cell_contents)
        except ValueError:
            pass
    named = [function.__globals__.get(name) for name in function.__code__.co_names]
    for place in (values, attributes, enclosed + named):
        tables = [value for value in place if is_matrix(value)]
        if tables:
            # The file's lines often lie beside the matrix.
            return min(tables, key=lambda table: isinstance(table, list) and isinstance(table[0], TEXT))
    return values[0] if values and isinstance(values[0], list) and not values[0] else None


def plain_arguments(named, matrix):
    # type: (list[tuple[str, Any]], Any) -> list[tuple[str, Any]]
    """A position counts as two. What is neither a number nor text is None."""
    plain = []  # type: list[tuple[str, Any]]
    for name, value in named:
        if is_pair(value):
            plain += [(name, value[0]), (name, value[1])]
        elif value is not matrix and name != "self":
            is_plain = isinstance(value, TEXT + (int, float)) and not isinstance(value, bool)
            plain.append((name, value if is_plain else None))
    return plain


def true_fill(rows, arguments):
    # type: (list[list[Any]], list[Any]) -> list[list[Any]]
    def given(role):
        # type: (str) -> Any
        ((kind, value),) = PLAN["fill"][role].items()
        return arguments[value] if kind == "argument" else value

    def holds(row, column):
        # type: (int, int) -> bool
        return 0 <= row < len(rows) and 0 <= column < len(rows[row])

    source, dest = given("source"), given("dest")
    todo = [(given("row"), given("column"))]
    if not holds(*todo[0]):
        return rows
    rows[todo[0][0]][todo[0][1]] = dest
    while todo and source != dest:
        row, column = todo.pop()
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if holds(r, c) and rows[r][c] == source:
                rows[r][c] = dest
                todo.append((r, c))
    return rows


def listed_cells(values):
    # type: (Iterable[Any]) -> set[tuple[int, int]]
    """Some fills keep the cells that they reach in a set, and leave the matrix alone."""
    groups = [value for value in values if isinstance(value, (set, frozenset, list))]
    return set((cell[0], cell[1]) for group in groups if all(map(is_pair, group)) for cell in group)


def call_unwrapped(function, wrapper, args, kwargs):
    # type: (Any, Any, Any, Any) -> Any
    """A recursive fill calls itself directly, or it would need twice the depth."""
    name = function.__name__
    owner = args[0].__class__ if args else None
    is_global = function.__globals__.get(name) is wrapper
    is_method = getattr(owner, "__dict__", {}).get(name) is wrapper

    def bind(target):
        # type: (Any) -> None
        if is_global:
            function.__globals__[name] = target
        elif is_method:
            setattr(owner, name, target)

    State.is_filling = True
    bind(function)
    try:
        return function(*args, **kwargs)
    finally:
        bind(wrapper)
        State.is_filling = False


def watch(function):
    # type: (Any) -> Any
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        # type: (Any, Any) -> Any
        if State.is_filling:
            return function(*args, **kwargs)
        try:
            bound = inspect.getcallargs(function, *args, **kwargs)
        except TypeError:
            bound = {}
        named = [(name, bound[name]) for name in function.__code__.co_varnames if name in bound]
        if not named and (args or function.__code__.co_argcount):
            return function(*args, **kwargs)
        sys.setprofile(None)
        State.calls += 1
        own = functools.partial(call_unwrapped, function, wrapper, args, kwargs)
        if PLAN.get("fill") and State.calls > PLAN["fill"]["first"]:
            return mended_call(function, named, own)
        if State.calls > MAX_CALLS or LOG.tell() > MAX_BYTES:
            if State.calls <= MAX_CALLS + 1:
                record("more")
            return own()
        return recorded_call(function, named, own)

    return wrapper


def recorded_call(function, named, own):
    # type: (Any, list[tuple[str, Any]], Callable[[], Any]) -> Any
    values = [value for _, value in named]
    matrix = find_matrix(function, values)
    before = None if matrix is None else snapshot(rows_of(matrix))
    for wrong, right in PLAN.get("matrices", ()):
        if before == wrong and not any(matrix is other for other in State.poured):
            overwrite(matrix, unpacked(right))
    arguments = [(name, None if value is None else symbol(value)) for name, value in plain_arguments(named, matrix)]
    record("call", line=sys._getframe(2).f_lineno, arguments=arguments, before=before)
    listed = listed_cells(values)
    result, is_finished = None, False
    try:
        result = own()
        is_finished = True
        return result
    finally:
        matrix = result if is_matrix(result) else find_matrix(function, values)
        State.poured.append(matrix)
        after = None if matrix is None else snapshot(rows_of(matrix))
        cells = listed_cells(values + [result]) - listed if after == before else set()
        returned = "nothing" if result is None or result is matrix else "true" if result is True else "other"
        record("end", after=after, listed=sorted(cells)[:MAX_CELLS], is_finished=is_finished, returned=returned)


def mended_call(function, named, own):
    # type: (Any, list[tuple[str, Any]], Callable[[], Any]) -> Any
    """The student's fill runs first if it can, since the program may need what else it does."""
    values = [value for _, value in named]
    result = matrix = find_matrix(function, values)
    rows = true_fill(rows_of(matrix), [value for _, value in plain_arguments(named, matrix)])
    if PLAN["fill"]["runs_own"]:
        try:
            result = own()
        except Exception:
            pass
    overwrite(result if is_matrix(result) else find_matrix(function, values), rows)
    return result


def note_tables(frame, event, result):
    # type: (types.FrameType, str, Any) -> None
    """For a program that ends before its first pour."""
    if event == "return" and frame.f_code.co_filename == MAIN:
        for value in [result] + list(frame.f_locals.values()):
            if isinstance(value, list) and value and isinstance(value[0], list):
                State.seen = [table for table in State.seen if table is not value][1 - MAX_SEEN :] + [value]


def fills_in(tree):
    # type: (ast.AST) -> list[ast.FunctionDef]
    def written(function):
        # type: (Any) -> str
        names = [getattr(argument, "arg", getattr(argument, "id", "_")) for argument in function.args.args]
        return "%s(%s)" % (function.name, ",".join(names))

    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for pattern in FILLS:
        fills = [function for function in functions if re.match(pattern, written(function), re.IGNORECASE)]
        if fills:
            return fills
    return []


def compiled(source, path):
    # type: (bytes, str) -> Any
    tree = compile(source, path, "exec", ast.PyCF_ONLY_AST, True)  # type: Any
    for fill in fills_in(tree):
        fill.decorator_list.append(ast.copy_location(ast.Name(HOOK, ast.Load()), fill))
        record("fill")
        if not State.calls:
            sys.setprofile(note_tables)
    return compile(tree, path, "exec", 0, True)


def run_file(path, module):
    # type: (str, types.ModuleType) -> None
    with open(path, "rb") as file:
        source = file.read()
    module.__file__ = path
    sys.modules[module.__name__] = module
    eval(compiled(source.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n", path), vars(module))


class Python2Importer(object):
    def find_module(self, name, folders=None):
        # type: (str, Any) -> Any
        for folder in folders or sys.path:
            self.path = os.path.join(folder, name.split(".")[-1] + ".py")
            if os.path.isfile(self.path):
                return self if is_students(self.path) else None
        return None

    def load_module(self, name):
        # type: (str) -> types.ModuleType
        run_file(self.path, types.ModuleType(name))
        return sys.modules[name]


def watch_imports():
    # type: () -> None
    if sys.version_info[0] == 2:
        importer = Python2Importer()  # type: Any
        sys.meta_path.append(importer)
    else:
        from importlib.machinery import SourceFileLoader

        loader = SourceFileLoader  # type: Any
        usual = loader.source_to_code

        def source_to_code(self, data, path, *args, **kwargs):
            # type: (Any, bytes, str, Any, Any) -> Any
            return compiled(data, path) if is_students(path) else usual(self, data, path, *args, **kwargs)

        loader.source_to_code = source_to_code


def report(error):
    # type: (BaseException) -> None
    """Prints the error as Python would without this script, and records where it was."""
    frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if frame[0] != OWN_FILE]
    words = traceback.format_exception_only(type(error), error)
    sys.stderr.write("".join(["Traceback (most recent call last):\n"] + traceback.format_list(frames[-8:]) + words))
    places = []
    step = sys.exc_info()[2]
    while step:
        code = step.tb_frame.f_code
        if is_students(code.co_filename):
            # An interrupt at the turn of a loop has no line in some versions.
            places.append((code.co_filename, step.tb_lineno or code.co_firstlineno, code.co_name))
        step = step.tb_next
    if isinstance(error, SyntaxError) and is_students(error.filename or ""):
        places.append((error.filename or "", error.lineno or 1, ""))
    path, line, _ = places[-1] if places else (MAIN, None, "")
    file = None if path == MAIN else re.sub(r"[^ -~]", "?", os.path.basename(path))
    summary = re.sub(r"[^ -~]", "?", words[-1].strip())[:200]
    functions = sorted(set(place[2] for place in places))
    record("crash", error=summary, file=file, line=line, functions=functions)


def main():
    # type: () -> None
    vars(BUILTINS)[HOOK] = watch
    # Python 2 empties a module's globals once nothing refers to it.
    sys.modules["mazewright_tracer"] = sys.modules["__main__"]
    sys.argv[0] = MAIN
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    watch_imports()
    try:
        run_file(MAIN, types.ModuleType("__main__"))
    except (Exception, KeyboardInterrupt) as error:
        sys.setprofile(None)
        report(error)
        sys.exit(1)
    finally:
        sys.setprofile(None)
        for table in State.seen if not State.calls else ():
            if is_matrix(table):
                record("table", matrix=snapshot(rows_of(table)))


main()
