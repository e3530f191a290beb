"""Lets the grader interrupt a program that is out of time, on systems where a signal alone does not work.

Python 2 imports this too, so its type annotations are comments.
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
    """Interrupts the program once the file `request` exists.

    The two functions are default arguments because a program may replace them in their modules, and Python 2 clears
    modules when it exits.
    """
    while not exists(request):
        sleep(0.05)
    if hasattr(signal, "raise_signal"):
        # Only a real signal wakes a program that sleeps.
        signal.raise_signal(signal.SIGINT)
    else:
        thread.interrupt_main()


# If a script started the grader in the background, the grader and its programs ignore SIGINT. This undoes that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Windows cannot send SIGINT to another process, so there the program waits for a file to appear.
if os.name == "nt":
    thread.start_new_thread(watch, (os.path.join(os.path.dirname(os.path.abspath(__file__)), "out-of-time"),))
