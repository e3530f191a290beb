"""Lets the grader interrupt a program whose time is up, where a plain signal would not.

Python 2 imports this too, so its types are in comments.
"""

import os
import signal
import sys
import time

if sys.version_info >= (3,):
    import _thread as thread
else:
    import thread

MYPY = False
if MYPY:
    from typing import Callable  # noqa: F401


def watch(request, exists=os.path.exists, sleep=time.sleep):
    # type: (str, Callable[[str], bool], Callable[[float], None]) -> None
    """It keeps the two functions, since a program may replace them and Python 2 clears them as it ends."""
    while not exists(request):
        sleep(0.05)
    if hasattr(signal, "raise_signal"):
        # Only a real signal wakes a program that sleeps.
        signal.raise_signal(signal.SIGINT)
    else:
        thread.interrupt_main()


# A grader that a script started in the background ignores the signal, and its programs inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Windows cannot send it to another program, so there each one watches for a file.
if os.name == "nt":
    thread.start_new_thread(watch, (os.path.join(os.path.dirname(os.path.abspath(__file__)), "out-of-time"),))
