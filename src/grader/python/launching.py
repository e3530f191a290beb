"""Runs one program on Gradescope, as a user who can read neither the expected answers nor the results."""

from __future__ import annotations

import contextlib
import os
import resource
import shutil
import signal
import stat
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

NOBODY = 65534
LIMITS = {resource.RLIMIT_DATA: 512 << 20, resource.RLIMIT_FSIZE: 64 << 20, resource.RLIMIT_CORE: 0}
LONG_AGO = 1_000_000_000
ANSWER = "answer-maze.txt"


@dataclass
class Launch:
    command: list[str]
    # By their paths: the program's files are under "work", and what Python finds first under "stand-ins".
    files: dict[str, bytes]
    folder: str
    seconds: float
    # How much is read of each file that it writes.
    max_bytes: int = 1 << 16
    # How much is kept of the end of each output stream.
    tail_bytes: int = 0
    typed: bytes = b""
    technicalities: str = ""


@dataclass
class Run:
    # None if it ran out of time.
    status: int | None
    # Each file that it wrote beside the program, in order of name.
    written: dict[str, str]
    stdout: str
    stderr: str


def confine() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for limit, value in LIMITS.items():
        resource.setrlimit(limit, (value, value))
    if os.geteuid() == 0:
        resource.setrlimit(resource.RLIMIT_NPROC, (256, 256))
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def read_plain(path: Path, max_bytes: int) -> str:
    """Only a plain file counts: a link could lead root to the answers, and a pipe would hang."""
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
            plain = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            return file.read(max_bytes).decode("utf-8-sig", "replace") if plain else ""
    except OSError:
        return ""


def place(root: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    for path in [root, *root.rglob("*")]:
        path.chmod(0o777)
        os.utime(path, (LONG_AGO, LONG_AGO))


def run(launch: Launch) -> Run:
    root = Path(tempfile.mkdtemp())
    folder = root / launch.folder
    place(root, {**launch.files, "input": launch.typed})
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
            preexec_fn=confine,
        )
        status, in_time = None, True
        try:
            status = child.wait(launch.seconds)
        except subprocess.TimeoutExpired:
            # Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
            in_time = (folder / ANSWER).exists()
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
    written = {path.name: read_plain(path, launch.max_bytes) for path in paths if path.lstat().st_mtime > LONG_AGO}
    if not in_time:
        written.pop(ANSWER, None)
    shutil.rmtree(root, ignore_errors=True)
    return Run(status, written, *tails)
