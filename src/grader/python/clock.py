"""Makes time.sleep return at once, and moves the program's clocks forward as if it had slept.

Python's own library keeps the real functions, because it uses them to wait for threads and processes.
Python 2 imports this too, so its type annotations are comments.
"""

import os
import sys
import time

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

LIBRARY = (os.path.join(os.path.dirname(os.__file__), ""), "<frozen ")
CLOCKS = ("time", "monotonic", "perf_counter")
real_sleep = time.sleep
skipped_seconds = 0.0
# A program may sleep to let its other threads or processes finish, so it is given this much real sleep in all.
real_seconds_left = 1.0


class Replacement(object):
    """A function of the time module. It is an object, so that it does not become a method when a class stores it."""

    def __init__(self, real, for_program):
        # type: (Callable[..., Any], Callable[..., Any]) -> None
        self.real, self.for_program, self.library, self.frame = real, for_program, LIBRARY, sys._getframe

    def __call__(self, *args):
        # type: (Any) -> Any
        caller = self.frame().f_back
        is_library = caller is None or caller.f_code.co_filename.startswith(self.library)
        return (self.real if is_library else self.for_program)(*args)


def may_have_work_in_parallel():
    # type: () -> bool
    has_threads = "threading" in sys.modules and sys.modules["threading"].active_count() > 1
    return has_threads or "subprocess" in sys.modules or "multiprocessing" in sys.modules


def skip_sleep(seconds):
    # type: (float) -> None
    global real_seconds_left, skipped_seconds
    allowed = real_seconds_left if may_have_work_in_parallel() else 0
    # A negative time still raises its usual error.
    slept = min(float(seconds + 0), max(allowed, 0))
    if slept:
        real_seconds_left -= max(slept, 0)
        real_sleep(slept)
    skipped_seconds += seconds - slept


def moved_forward(clock, unit):
    # type: (Callable[[], float], int) -> Replacement
    return Replacement(clock, lambda: clock() + (skipped_seconds if unit == 1 else int(skipped_seconds * unit)))


vars(time)["sleep"] = Replacement(real_sleep, skip_sleep)
for name, unit in [(name, 1) for name in CLOCKS] + [(name + "_ns", 10**9) for name in CLOCKS]:
    if hasattr(time, name):
        vars(time)[name] = moved_forward(vars(time)[name], unit)
