"""Stops a program that is not contained from changing files outside its own folder by accident.

It is no defence against a program that means harm. It needs Python 3.8, and does nothing in an older one.
Python 2 imports this too, so its type annotations are comments.
"""

import errno
import os
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# For each audit event that changes a file, the number of its first arguments that are paths.
PATH_COUNTS = {"open": 1, "os.link": 2, "os.rename": 2, "shutil.rmtree": 1}
PATH_COUNTS.update(("os." + name, 1) for name in "chmod chown mkdir remove rmdir truncate utime".split())
DEVICES = (os.devnull, "/dev/stdout", "/dev/stderr")
# The multiprocessing module keeps its shared memory and its pipes here.
SHARED_PLACES = ("/dev/shm/", "\\\\.\\pipe\\")


def as_folder(path):
    # type: (str) -> str
    return os.path.join(os.path.normcase(os.path.realpath(path)), "")


OWN_FOLDERS = (as_folder(os.environ.get("TMPDIR", ".")), as_folder("."))


def refuse_outside_changes(event, arguments):
    # type: (str, tuple[Any, ...]) -> None
    if event not in PATH_COUNTS or (event == "open" and not arguments[2] & WRITING):
        return
    for path in arguments[: PATH_COUNTS[event]]:
        if isinstance(path, int):
            continue
        name = os.fsdecode(path)
        if not (name in DEVICES or name.startswith(SHARED_PLACES) or as_folder(name).startswith(OWN_FOLDERS)):
            raise PermissionError(errno.EACCES, "A program may change files only in its own folder", name)


if sys.version_info >= (3, 8):
    sys.addaudithook(refuse_outside_changes)
