"""Runs one program on Gradescope, as a user who can read neither the expected answers nor the results."""

from __future__ import annotations

import codecs
import contextlib
import os
import resource
import shutil
import signal
import stat
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import AbstractSet, Any

NOBODY = 65534
LIMITS = {resource.RLIMIT_DATA: 512 << 20, resource.RLIMIT_FSIZE: 64 << 20, resource.RLIMIT_CORE: 0}
PLACEHOLDER_DATE = 1_000_000_000
MAZE, ANSWER = "maze.txt", "answer-maze.txt"
# A program that does little work, because it waits for something, is stopped after this many times its limit.
WAITING_ALLOWANCE = 3


@dataclass
class Launch:
    """A request to run one program on one case, in a new temporary folder."""

    python: str
    # The program's files by path, and the path of the one to start.
    files: dict[str, bytes]
    main: str
    # The case as suite.json has it, with its maze and its limit on processor time.
    case: dict[str, Any]
    # The technicalities to work around.
    technicalities: AbstractSet[str]
    # The value of time.monotonic() at which the program is stopped, however little it has done.
    deadline: float


@dataclass
class Run:
    """What a program did."""

    # The exit status, or None if the program ran out of time.
    status: int | None
    answer: str = ""
    # The text of each other file that the program wrote in its working directory, in order of name.
    other_files: list[str] = field(default_factory=list)
    stdout: str = ""
    stderr: str = ""

    def wanted_input(self) -> bool:
        return bool(self.status) and "EOFError" in self.stderr


def decode(data: bytes) -> str:
    """Returns a file's text, without its byte order mark."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")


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
            return decode(file.read(max_bytes)) if is_regular else ""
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
    seconds = launch.case["seconds"]
    deadline = min(launch.deadline, time.monotonic() + WAITING_ALLOWANCE * seconds)
    while time.monotonic() < deadline and processor_seconds(child.pid) < seconds:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return child.wait(0.1)
    return child.poll()


def stand_ins(launch: Launch, rules: dict[str, Any]) -> dict[str, bytes]:
    """Returns the modules that Python finds before its own: the windowless turtle and Tkinter, and start-up code."""
    source = Path(__file__).parent
    workarounds = (source / "technicalities.py").read_bytes() if launch.technicalities else b""
    modules = dict.fromkeys(rules["window_modules"], (source / "no_window.py").read_bytes())
    modules["mazewright_clock.py"] = (source / "clock.py").read_bytes()
    modules["sitecustomize.py"] = b"import mazewright_clock\n" + workarounds
    return {"stand-ins/" + name: code for name, code in modules.items()}


def run(launch: Launch, rules: dict[str, Any]) -> Run:
    """Runs the program. If it stops without an answer because it wanted input, it is run again and given Enter."""
    if "maze-path" in launch.technicalities:
        return run_once(launch, rules, MAZE + "\n")
    first = run_once(launch, rules, "")
    return run_once(launch, rules, "\n") if first.wanted_input() and not first.answer.strip() else first


def run_once(launch: Launch, rules: dict[str, Any], prompt_reply: str) -> Run:
    """Runs the program, kills all its processes, and returns what it wrote and printed."""
    root = Path(tempfile.mkdtemp()).resolve()
    main = root / "work" / launch.main
    folder = main.parent
    files = {"work/" + name: data for name, data in launch.files.items()}
    files[str(folder.relative_to(root) / MAZE)] = launch.case["maze"].encode()
    write_files(root, {**files, **stand_ins(launch, rules), "input": prompt_reply.encode() * rules["max_prompts"]})
    environment = {
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(root / "stand-ins"),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",
        "PYTHONIOENCODING": "utf-8",
        "TERM": "dumb",
        "MAZEWRIGHT_TECHNICALITIES": " ".join(launch.technicalities),
    }
    with open(root / "input", "rb") as typed, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(
            [launch.python, "./" + main.name] + ([MAZE] if "maze-path" in launch.technicalities else []),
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
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - rules["tail_bytes"]))
            # The folder's path differs between runs, so it would make equal errors look different.
            tails.append(stream.read().decode("utf-8", "replace").replace(f"{folder}/", "").replace(f"{root}/", ""))
    # A program could have put a link to the answers in place of its folder.
    paths = sorted(folder.glob("*")) if os.path.realpath(folder) == str(folder) else []
    changed = [path for path in paths if path.name != ANSWER and path.lstat().st_mtime > PLACEHOLDER_DATE]
    others = [read_regular_file(path, rules["max_answer_bytes"]) for path in changed[: rules["max_other_files"]]]
    answer = read_regular_file(folder / ANSWER, rules["max_answer_bytes"]) if paths and answered_in_time else ""
    shutil.rmtree(root, ignore_errors=True)
    return Run(status, answer, others, *tails)
