"""Runs a student's program, and records each outermost call of its flood fill as a line of JSON.

The student's files are not changed. The fill is wrapped while it is compiled, so every line keeps its number. The
settings may ask for a true fill or a true matrix in place of the student's own. recording.rs describes both the
settings and the output. Python 2 runs this too, so its type annotations are comments.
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

# Patterns for a flood fill's signature, written as "name(a,b)". In each file, the first pattern that matches is used.
FILL_PATTERNS = [
    r"_*flood_?fill\(",
    r"\w*(flood_?fill|bucket_?fill|paint_?bucket)",
    r"_*(fill|flood|pour)\(",
    r"\w+\((\w+,){3,}(source|src|old)\w*,(dest|dst|new)\w*\)",
    r"\w+\((\w+,)*source,dest(,\w+)*\)",
]
HOOK = "__mazewright_watch__"
MAX_CALLS, MAX_CELLS, MAX_BYTES, MAX_VALUES, MAX_TABLES = 40, 400000, 4 << 20, 90, 6
# The number of stack frames that this script adds. They must not count against the student's recursion limit.
OWN_FRAMES = 4
TEXT = (str, type(u""))
BUILTINS = sys.modules.get("__builtin__") or sys.modules["builtins"]
OWN_FILE = sys._getframe().f_code.co_filename
# The submission's top folder is one below the run's own.
SUBMISSION = os.path.join(os.path.realpath(os.environ["TMPDIR"]), "work", "")

with open(".settings.json") as settings_file:
    REQUEST = json.load(settings_file)
SUBSTITUTION = REQUEST["settings"]
MAIN = os.path.join(os.curdir, REQUEST["main"] if sys.version_info[0] > 2 else REQUEST["main"].encode("utf-8"))
LOG = open(".findings.json", "w")


class State(object):
    """What this script remembers between calls of the fill."""

    calls = 0
    is_filling = False
    # The matrices that have been poured on. They are not replaced again, even if pours restore their first state.
    poured = []  # type: list[Any]
    # The tables that the program has held, until its first pour.
    tables = []  # type: list[Any]


def record(event, **fields):
    # type: (str, Any) -> None
    """Writes one event as a line of JSON. It is flushed at once, because the program may be killed."""
    LOG.write(json.dumps(dict(fields, event=event)) + "\n")
    LOG.flush()


def is_students_file(path):
    # type: (str) -> bool
    return path != OWN_FILE and path.endswith(".py") and os.path.realpath(path).startswith(SUBMISSION)


def symbol(value):
    # type: (Any) -> Any
    """Returns `value` as a whole number or a short text, which JSON can hold."""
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
    """Returns a matrix in the form of MatrixSnapshot in recording.rs, or None if it is too large."""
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
    """Returns the rows of a matrix that is in the form that `snapshot` returns."""
    values = [str(value) if isinstance(value, TEXT) else value for value in packed["values"]]
    return [[values[ord(cell) - ord("#")] for cell in row] for row in packed["rows"]]


def overwrite(matrix, rows):
    # type: (Any, list[list[Any]]) -> None
    """Replaces the contents of the student's `matrix` with `rows`, in place."""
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
    """Returns the matrix that a fill works on. It may be an argument, an argument's attribute or an outer variable."""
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
            # The file's lines are often in scope too, so prefer a table that is not a list of strings.
            return min(tables, key=lambda table: isinstance(table, list) and isinstance(table[0], TEXT))
    return values[0] if values and isinstance(values[0], list) and not values[0] else None


def plain_arguments(named, matrix):
    # type: (list[tuple[str, Any]], Any) -> list[tuple[str, Any]]
    """Returns the name and value of each argument except the matrix.

    A position counts as two arguments. A value that is neither a number nor text becomes None.
    """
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
    """Paints `rows` as a correct flood fill would with these arguments, and returns them."""
    def value_of(role):
        # type: (str) -> Any
        ((kind, value),) = SUBSTITUTION["fill"][role].items()
        return arguments[value] if kind == "argument" else value

    def is_inside(row, column):
        # type: (int, int) -> bool
        return 0 <= row < len(rows) and 0 <= column < len(rows[row])

    source, dest = value_of("source"), value_of("dest")
    todo = [(value_of("row"), value_of("column"))]
    if not is_inside(*todo[0]):
        return rows
    rows[todo[0][0]][todo[0][1]] = dest
    while todo and source != dest:
        row, column = todo.pop()
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if is_inside(r, c) and rows[r][c] == source:
                rows[r][c] = dest
                todo.append((r, c))
    return rows


def listed_cells(values):
    # type: (Iterable[Any]) -> set[tuple[int, int]]
    """Returns the positions in any sets and lists among `values`. Some fills collect cells instead of painting."""
    groups = [value for value in values if isinstance(value, (set, frozenset, list))]
    return set((cell[0], cell[1]) for group in groups if all(map(is_pair, group)) for cell in group)


def call_unwrapped(function, wrapper, args, kwargs):
    # type: (Any, Any, Any, Any) -> Any
    """Calls the student's fill with the wrapper removed, so that recursion does not use twice the stack depth."""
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
    """Wraps a student's fill, so that each outermost call is recorded or corrected."""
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
        students_call = functools.partial(call_unwrapped, function, wrapper, args, kwargs)
        if SUBSTITUTION.get("fill") and State.calls > SUBSTITUTION["fill"]["first"]:
            return corrected_call(function, named, students_call)
        if State.calls > MAX_CALLS or LOG.tell() > MAX_BYTES:
            if State.calls <= MAX_CALLS + 1:
                record("more")
            return students_call()
        return recorded_call(function, named, students_call)

    return wrapper


def recorded_call(function, named, students_call):
    # type: (Any, list[tuple[str, Any]], Callable[[], Any]) -> Any
    """Calls the student's fill, and records its arguments and the matrix before and after."""
    values = [value for _, value in named]
    matrix = find_matrix(function, values)
    before = None if matrix is None else snapshot(rows_of(matrix))
    for wrong, right in SUBSTITUTION.get("matrices", ()):
        if before == wrong and not any(matrix is other for other in State.poured):
            overwrite(matrix, unpacked(right))
    arguments = [(name, None if value is None else symbol(value)) for name, value in plain_arguments(named, matrix)]
    record("call", line=sys._getframe(2).f_lineno, arguments=arguments, before=before)
    listed = listed_cells(values)
    result, is_finished = None, False
    try:
        result = students_call()
        is_finished = True
        return result
    finally:
        matrix = result if is_matrix(result) else find_matrix(function, values)
        State.poured.append(matrix)
        after = None if matrix is None else snapshot(rows_of(matrix))
        cells = listed_cells(values + [result]) - listed if after == before else set()
        returned = "nothing" if result is None or result is matrix else "true" if result is True else "other"
        record("end", after=after, listed=sorted(cells)[:MAX_CELLS], is_finished=is_finished, returned=returned)


def corrected_call(function, named, students_call):
    # type: (Any, list[tuple[str, Any]], Callable[[], Any]) -> Any
    """Leaves the matrix as a true fill would.

    The student's fill runs first if the settings ask for that, because the program may need its result.
    """
    values = [value for _, value in named]
    result = matrix = find_matrix(function, values)
    rows = true_fill(rows_of(matrix), [value for _, value in plain_arguments(named, matrix)])
    if SUBSTITUTION["fill"]["runs_own"]:
        try:
            result = students_call()
        except Exception:
            pass
    overwrite(result if is_matrix(result) else find_matrix(function, values), rows)
    return result


def remember_tables(frame, event, result):
    # type: (types.FrameType, str, Any) -> None
    """Remembers the tables in each function that returns, in case the program ends before its first pour."""
    if event == "return" and frame.f_code.co_filename == MAIN:
        for value in [result] + list(frame.f_locals.values()):
            if isinstance(value, list) and value and isinstance(value[0], list):
                State.tables = [table for table in State.tables if table is not value][1 - MAX_TABLES :] + [value]


def fills_in(tree):
    # type: (ast.AST) -> list[ast.FunctionDef]
    """Returns the functions in a parsed file that look like a flood fill."""
    def signature(function):
        # type: (Any) -> str
        names = [getattr(argument, "arg", getattr(argument, "id", "_")) for argument in function.args.args]
        return "%s(%s)" % (function.name, ",".join(names))

    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for pattern in FILL_PATTERNS:
        fills = [function for function in functions if re.match(pattern, signature(function), re.IGNORECASE)]
        if fills:
            return fills
    return []


def compile_with_hook(source, path):
    # type: (bytes, str) -> Any
    """Compiles a student's file, with `watch` added as a decorator to each flood fill."""
    tree = compile(source, path, "exec", ast.PyCF_ONLY_AST, True)  # type: Any
    for fill in fills_in(tree):
        fill.decorator_list.append(ast.copy_location(ast.Name(HOOK, ast.Load()), fill))
        record("fill")
        if not State.calls:
            sys.setprofile(remember_tables)
    return compile(tree, path, "exec", 0, True)


def run_file(path, module):
    # type: (str, types.ModuleType) -> None
    with open(path, "rb") as file:
        source = file.read()
    module.__file__ = path
    sys.modules[module.__name__] = module
    eval(compile_with_hook(source.replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n", path), vars(module))


class Python2Importer(object):
    """Imports the student's modules through `run_file`. Python 2 has no loader that could be patched."""

    def find_module(self, name, folders=None):
        # type: (str, Any) -> Any
        for folder in folders or sys.path:
            self.path = os.path.join(folder, name.split(".")[-1] + ".py")
            if os.path.isfile(self.path):
                return self if is_students_file(self.path) else None
        return None

    def load_module(self, name):
        # type: (str) -> types.ModuleType
        run_file(self.path, types.ModuleType(name))
        return sys.modules[name]


def watch_imports():
    # type: () -> None
    """Makes Python compile the student's other modules with `compile_with_hook`."""
    if sys.version_info[0] == 2:
        importer = Python2Importer()  # type: Any
        sys.meta_path.append(importer)
    else:
        from importlib.machinery import SourceFileLoader

        loader = SourceFileLoader  # type: Any
        usual = loader.source_to_code

        def source_to_code(self, data, path, *args, **kwargs):
            # type: (Any, bytes, str, Any, Any) -> Any
            if is_students_file(path):
                return compile_with_hook(data, path)
            return usual(self, data, path, *args, **kwargs)

        loader.source_to_code = source_to_code


def report_crash(error):
    # type: (BaseException) -> None
    """Prints the error as Python would without this script, and records where it was."""
    frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if frame[0] != OWN_FILE]
    error_lines = traceback.format_exception_only(type(error), error)
    sys.stderr.write("Traceback (most recent call last):\n")
    sys.stderr.write("".join(traceback.format_list(frames[-8:]) + error_lines))
    places = []
    step = sys.exc_info()[2]
    while step:
        code = step.tb_frame.f_code
        if is_students_file(code.co_filename):
            # In some versions, an interrupt between two rounds of a loop has no line number.
            places.append((code.co_filename, step.tb_lineno or code.co_firstlineno, code.co_name))
        step = step.tb_next
    if isinstance(error, SyntaxError) and is_students_file(error.filename or ""):
        places.append((error.filename or "", error.lineno or 1, ""))
    path, line, _ = places[-1] if places else (MAIN, None, "")
    file = None if path == MAIN else re.sub(r"[^ -~]", "?", os.path.basename(path))
    summary = re.sub(r"[^ -~]", "?", error_lines[-1].strip())[:200]
    functions = sorted(set(place[2] for place in places))
    record("crash", error=summary, file=file, line=line, functions=functions)


def main():
    # type: () -> None
    vars(BUILTINS)[HOOK] = watch
    # Python 2 clears a module's globals once nothing refers to it, so keep a reference.
    sys.modules["mazewright_tracer"] = sys.modules["__main__"]
    sys.argv[0] = MAIN
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    watch_imports()
    try:
        run_file(MAIN, types.ModuleType("__main__"))
    except (Exception, KeyboardInterrupt) as error:
        sys.setprofile(None)
        report_crash(error)
        sys.exit(1)
    finally:
        sys.setprofile(None)
        for table in State.tables if not State.calls else ():
            if is_matrix(table):
                record("table", matrix=snapshot(rows_of(table)))


main()
