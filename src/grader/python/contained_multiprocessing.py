"""Lets multiprocessing work in a program that is contained on Linux, where it has no /dev/shm and cannot connect.

Processes are always started by forking, so they can inherit their locks and sockets and need not open them by name.
Python 2 imports this too, so its type annotations are comments.
"""

import ctypes
import importlib
import mmap
import os
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

SEMAPHORE_BYTES = 64
MAX_MANAGERS = 16


def module(name):
    # type: (str) -> Any
    return importlib.import_module(name)


connection, managers, reduction = [module("multiprocessing." + name) for name in ("connection", "managers", "reduction")]
REAL_LOCK = module("_multiprocessing").SemLock
memory_in_use = []  # type: list[mmap.mmap]
# Each manager takes the next of these socket pairs, and receives its clients' connections through it.
channels = [connection.Pipe() for _ in range(MAX_MANAGERS)]
next_channels, used_channels = os.pipe()
os.write(used_channels, bytearray(range(MAX_MANAGERS)))


def unnamed_lock(kind, value, max_value, *name):
    # type: (int, int, int, Any) -> Any
    """Returns a SemLock whose semaphore is in shared memory, and not in a file."""
    memory = mmap.mmap(-1, SEMAPHORE_BYTES)
    memory_in_use.append(memory)
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
    return REAL_LOCK._rebuild(address, kind, max_value, *([None] if name else []))


class Listener(object):
    """The end at which a manager accepts connections."""

    def __init__(self, address=None, backlog=None):
        # type: (Any, Any) -> None
        number = os.read(next_channels, 1)
        os.write(used_channels, number)
        self.address = str(ord(number))

    def accept(self):
        # type: () -> Any
        channel = channels[int(self.address)][0]
        return type(channel)(reduction.recv_handle(channel))

    def close(self):
        # type: () -> None
        pass


def connect(address, authkey):
    # type: (str, bytes) -> Any
    """Returns a new connection to the manager at `address`."""
    own_end, other_end = connection.Pipe()
    reduction.send_handle(channels[int(address)][1], other_end.fileno(), None)
    other_end.close()
    connection.answer_challenge(own_end, authkey)
    connection.deliver_challenge(own_end, authkey)
    return own_end


vars(unnamed_lock)["SEM_VALUE_MAX"] = REAL_LOCK.SEM_VALUE_MAX
module("_multiprocessing").SemLock = unnamed_lock
managers.listener_client["pickle"] = (Listener, connect)
if sys.version_info >= (3, 4):
    module("multiprocessing.heap").Arena._dir_candidates = []
    context = module("multiprocessing.context")
    fork = context._concrete_contexts["fork"]
    context._concrete_contexts.update(spawn=fork, forkserver=fork)
    context._default_context._default_context = fork
if sys.version_info >= (3, 8):
    # Named shared memory becomes a file in the run's own folder.
    posix = module("_posixshmem")
    posix.shm_open = lambda name, flags, mode=0o600: os.open(os.environ["TMPDIR"] + name, flags, mode)
    posix.shm_unlink = lambda name: os.unlink(os.environ["TMPDIR"] + name)
