"""Works around the technicalities that MAZEWRIGHT_TECHNICALITIES lists. Python loads this file as sitecustomize.

Python 2 imports this too, so its type annotations are comments.
"""

import atexit
import io
import ntpath
import os
import sys

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

MAZE, ANSWER = os.path.abspath("maze.txt"), os.path.abspath("answer-maze.txt")


def is_submitted_maze(file, real_open):
    # type: (Any, Callable[..., Any]) -> bool
    """Returns true if `file` exists and looks like a maze."""
    if not os.path.isfile(file):
        return False
    with real_open(file, "rb") as opened:
        start = opened.read(4096)
    return b"#" in start and not start.strip(b"# M\r\n")


# The files that the program has opened: "maze" for this run's maze, and "other" for any that was replaced.
OPENED = set()  # type: set[str]


def path_to_use(file, mode, real_open):
    # type: (Any, str, Callable[..., Any]) -> Any
    """Returns this run's maze or answer file if `file` stands for it, and otherwise `file` itself.

    A program that opens maze.txt itself has no wrong path to its maze, so nothing is replaced for it.
    """
    path = os.path.abspath(file)
    if path == MAZE and mode.startswith("r"):
        if "other" in OPENED:
            # What was replaced earlier was not its maze. End the run with no answer, so that it shows nothing.
            real_open(ANSWER, "w").close()
            os._exit(1)
        OPENED.add("maze")
    if "maze" in OPENED or path in (MAZE, ANSWER):
        return file
    if ntpath.basename(str(file)) == os.path.basename(ANSWER):
        replacement = ANSWER
    elif mode.startswith("r") and (not os.path.exists(file) or is_submitted_maze(file, real_open)):
        replacement = MAZE
    else:
        return file
    OPENED.add("other")
    return replacement


def with_any_path(real_open):
    # type: (Callable[..., Any]) -> Callable[..., Any]
    """Returns an `open` that uses this run's maze and answer file, whatever paths the program gives for them."""
    def lenient_open(file, mode="r", *args, **kwargs):
        # type: (Any, str, Any, Any) -> Any
        return real_open(file if isinstance(file, int) else path_to_use(file, mode, real_open), mode, *args, **kwargs)

    return lenient_open


def allow_any_maze_path():
    # type: () -> None
    for module in (sys.modules.get("__builtin__") or sys.modules["builtins"], io):
        vars(module)["open"] = with_any_path(vars(module)["open"])


def call_main_if_unanswered():
    # type: () -> None
    main = vars(sys.modules["__main__"]).get("main")
    if main and not (os.path.exists(ANSWER) and os.path.getsize(ANSWER)):
        main()


def raise_recursion_limit():
    # type: () -> None
    sys.setrecursionlimit(1000000)
    vars(sys)["setrecursionlimit"] = lambda limit: None
    if sys.platform == "linux" or sys.platform == "linux2":
        import resource

        # Before Python 3.11, each call also takes room on the process's stack.
        hard_limit = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (hard_limit, hard_limit))


TECHNICALITIES = os.environ["MAZEWRIGHT_TECHNICALITIES"].split()
if "maze-path" in TECHNICALITIES:
    allow_any_maze_path()
if "never-called" in TECHNICALITIES:
    atexit.register(call_main_if_unanswered)
if "recursion-limit" in TECHNICALITIES:
    raise_recursion_limit()
