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


def with_any_path(real_open):
    # type: (Callable[..., Any]) -> Callable[..., Any]
    """Returns an `open` that uses this run's maze and answer file, whatever paths the program gives for them."""
    def lenient_open(file, mode="r", *args, **kwargs):
        # type: (Any, str, Any, Any) -> Any
        if isinstance(file, int):
            pass
        elif mode.startswith("r"):
            if not os.path.exists(file) or is_submitted_maze(file, real_open):
                file = MAZE
        elif ntpath.basename(str(file)) == os.path.basename(ANSWER):
            file = ANSWER
        return real_open(file, mode, *args, **kwargs)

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
