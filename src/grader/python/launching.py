"""Runs one program on Gradescope, as a user who can read neither the expected answers nor the results."""

from __future__ import annotations

import contextlib
import math
import os
import resource
import shutil
import signal
import stat
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

NOBODY = 65534
LIMITS = {resource.RLIMIT_DATA: 512 << 20, resource.RLIMIT_FSIZE: 64 << 20, resource.RLIMIT_CORE: 0}
PLACEHOLDER_DATE = 1_000_000_000
ANSWER = "answer-maze.txt"
START_UP = "stand-ins/sitecustomize.py"
# A program that does little work, because it waits for something, is stopped after this many times its limit.
WAITING_ALLOWANCE = 3


@dataclass
class Launch:
    """A request to run one command in a new temporary folder."""

    command: list[str]
    # The files by path. The program's files are under "work", and the replacement modules under "stand-ins".
    files: dict[str, bytes]
    folder: str
    # The limit on the program's processor time.
    seconds: float
    # The number of bytes that are read from each file that the program writes.
    max_bytes: int = 1 << 16
    # The number of bytes that are kept from the end of each output stream.
    tail_bytes: int = 0
    typed: bytes = b""
    technicalities: str = ""
    # The value of time.monotonic() at which the program is stopped, however little it has done.
    deadline: float = math.inf


@dataclass
class Run:
    """What a program did."""

    # The exit status, or None if the program ran out of time.
    status: int | None
    # The text of each file that the program wrote in its working directory, in order of name.
    written: dict[str, str]
    stdout: str
    stderr: str


def limit_resources_and_drop_root() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for limit, value in LIMITS.items():
        resource.setrlimit(limit, (value, value))
    if os.geteuid() == 0:
        resource.setrlimit(resource.RLIMIT_NPROC, (256, 256))
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def read_regular_file(path: Path, max_bytes: int) -> str:
    """Returns the start of a regular file, or else "".

    A link could make root read the expected answers, and a pipe would hang.
    """
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            is_regular = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            return file.read(max_bytes).decode("utf-8-sig", "replace") if is_regular else ""
    except OSError:
        return ""


def write_files(root: Path, files: dict[str, bytes]) -> None:
    """Writes `files` under `root` with an old date, so that any later change shows."""
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    for path in [root, *root.rglob("*")]:
        path.chmod(0o777)
        os.utime(path, (PLACEHOLDER_DATE, PLACEHOLDER_DATE))


def processor_seconds(process: int) -> float:
    """Returns the processor time of a process and of the children that it has waited for."""
    fields = Path(f"/proc/{process}/stat").read_bytes().rsplit(b") ", 1)[1].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def wait_for(child: subprocess.Popen[bytes], launch: Launch) -> int | None:
    """Returns the program's exit status, or None once it is out of time."""
    deadline = min(launch.deadline, time.monotonic() + WAITING_ALLOWANCE * launch.seconds)
    while time.monotonic() < deadline and processor_seconds(child.pid) < launch.seconds:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return child.wait(0.1)
    return child.poll()


def run(launch: Launch) -> Run:
    """Runs the command, kills all its processes, and returns what it wrote and printed."""
    root = Path(tempfile.mkdtemp())
    folder = root / launch.folder
    start_up = {
        "stand-ins/mazewright_clock.py": Path(__file__).with_name("clock.py").read_bytes(),
        START_UP: b"import mazewright_clock\n" + launch.files.get(START_UP, b""),
    }
    write_files(root, {**launch.files, **start_up, "input": launch.typed})
    environment = {
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(root / "stand-ins"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",
        "PYTHONIOENCODING": "utf-8",
        "MAZEWRIGHT_TECHNICALITIES": launch.technicalities,
    }
    with open(root / "input", "rb") as typed, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(
            launch.command,
            cwd=folder,
            env=environment,
            stdin=typed,
            stdout=out,
            stderr=errors,
            start_new_session=True,
            preexec_fn=limit_resources_and_drop_root,
        )
        status, answered_in_time = wait_for(child, launch), True
        if status is None:
            # Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
            answered_in_time = (folder / ANSWER).exists()
            child.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(0.3)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
        tails = []
        for stream in (out, errors):
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - launch.tail_bytes))
            tails.append(stream.read().decode("utf-8", "replace"))
    # A program could have put a link to the answers in place of its folder.
    paths = sorted(folder.glob("*")) if folder.resolve() == root.resolve() / launch.folder else []
    changed = [path for path in paths if path.lstat().st_mtime > PLACEHOLDER_DATE]
    written = {path.name: read_regular_file(path, launch.max_bytes) for path in changed}
    if not answered_in_time:
        written.pop(ANSWER, None)
    shutil.rmtree(root, ignore_errors=True)
    return Run(status, written, *tails)
