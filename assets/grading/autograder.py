"""Grades one submission on Gradescope with the cases in suite.json. It needs only the standard library."""

from __future__ import annotations

import contextlib
import json
import os
import re
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

NOBODY = 65534
# The service gives 0 after ten minutes, so no case starts after this many seconds.
BUDGET = 520
MEMORY = 512 << 20
FILE_SIZE = 16 << 20
TAIL = 1500
VERDICTS = ["ALIVE", "DEAD", "STUCK"]
VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"]
DEADLINE = time.monotonic() + BUDGET


@dataclass
class Attempt:
    passed: bool = False
    crashed: bool = False
    answered: bool = False
    length: int | None = None
    output: str = ""


def confine() -> None:
    """Runs in the child. As nobody, it can read neither the expected answers nor the results."""
    for limit, value in [(resource.RLIMIT_DATA, MEMORY), (resource.RLIMIT_FSIZE, FILE_SIZE), (resource.RLIMIT_CORE, 0)]:
        resource.setrlimit(limit, (value, value))
    if os.geteuid() == 0:
        resource.setrlimit(resource.RLIMIT_NPROC, (256, 256))
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def read_plain(path: Path) -> str:
    """Only a plain file counts: a link could lead root to the answers, and a pipe would hang."""
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError:
        return ""
    try:
        plain = stat.S_ISREG(os.fstat(descriptor).st_mode)
        return os.read(descriptor, 4096).decode("utf-8-sig", "replace") if plain else ""
    finally:
        os.close(descriptor)


def readable(source: bytes) -> bytes:
    """Python 2 refuses an accented name in the header unless the encoding is declared. A byte order mark does that."""
    if source.isascii() or re.search(rb"coding[:=]", b"".join(source.split(b"\n")[:2])):
        return source
    try:
        return source.decode("utf-8-sig").encode("utf-8-sig")
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace").encode("utf-8-sig")


def imports(source: bytes, file: str) -> bool:
    module = re.escape(os.fsencode(Path(file).stem))
    return re.search(rb"(?m)^\s*(import|from)\b[^#\n]*\b" + module + rb"\b", source) is not None


def execute(
    command: list[str], files: dict[str, bytes], seconds: float, modules: str, typed: bytes = b""
) -> tuple[int | None, str, str]:
    """Returns the exit status (None if out of time), the answer file and the end of the error output."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, tempfile.TemporaryFile() as errors:
        folder = Path(name)
        folder.chmod(0o777)
        for file, data in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(data)
            (folder / file).chmod(0o666)
        answer, in_time = folder / "answer-maze.txt", True
        child = subprocess.Popen(
            command,
            cwd=folder,
            env={"PATH": os.defpath, "LANG": "C.UTF-8", "PYTHONPATH": modules, "PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            start_new_session=True,
            preexec_fn=confine,
        )
        status: int | None = None
        try:
            child.communicate(typed, seconds)
            status = child.returncode
        except subprocess.TimeoutExpired:
            # Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
            in_time = answer.exists()
            child.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(0.3)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - TAIL))
        return status, read_plain(answer) if in_time else "", errors.read().decode("utf-8", "replace")


def attempt(python: str, name: str, files: dict[str, bytes], case: Json, modules: str) -> Attempt:
    seconds = min(case["seconds"], DEADLINE - time.monotonic())
    if seconds <= 0:
        return Attempt(output="Not run: the earlier cases used up the time.")
    command, files = [python, "./" + name], {**files, "maze.txt": case["maze"].encode()}
    status, answer, errors = execute(command, files, seconds, modules)
    if status and "EOFError" in errors and not answer.strip():
        status, answer, errors = execute(command, files, seconds, modules, b"\n" * case["max_prompts"])
    words, expected = answer.split(), case["expected"]
    number = re.search(r"[0-9]+", " ".join(words[1:]))
    lines = [f"Expected {expected}, got {words[0][:60]}." if words else "No answer was written to answer-maze.txt."]
    if words and words[0] != expected and words[0].upper() == expected:
        lines.append("The letter case is wrong: write the word in capitals.")
    if status != 0:
        lines += [f"Stopped after {seconds:g} s." if status is None else f"Ended with status {status}.", errors]
    answered = bool(words) and words[0].upper() in VERDICTS
    crashed = not words and status not in (0, None)
    return Attempt(words[:1] == [expected], crashed, answered, int(number[0]) if number else None, "\n".join(lines))


def sit(name: str, files: dict[str, bytes], suite: Json, modules: str) -> list[Attempt]:
    """Runs a file on every case, under each Python that can read it until one passes all."""
    found = [shutil.which(python, path="/usr/local/bin:" + os.defpath) for python in suite["pythons"]]
    pythons = [python for python in found if python]
    if not pythons:
        raise RuntimeError("none of " + ", ".join(suite["pythons"]) + " is installed")
    check = "import sys; compile(open(sys.argv[1], 'rb').read() + b'\\n', 'x', 'exec')"
    able = [python for python in pythons if execute([python, "-c", check, name], files, 20, modules)[0] == 0]
    runs = []
    for python in able or pythons[-1:]:
        runs.append([attempt(python, name, files, case, modules) for case in suite["cases"]])
        if all(result.passed for result in runs[-1]):
            break
    return max(runs, key=lambda run: sum(result.passed for result in run))


def lengths_are_right(attempts: list[Attempt], cases: list[Json]) -> bool:
    ways = zip(*(case["lengths"] for case in cases))
    follows = (all(right in (None, result.length) for right, result in zip(way, attempts)) for way in ways)
    return all(a.passed for a in attempts) and any(a.length is not None for a in attempts) and any(follows)


def test(name: str, passed: bool, points: float, visibility: str, output: str) -> Json:
    status = "passed" if passed else "failed"
    scores = {"score": points if passed else 0, "max_score": points}
    return {"name": name, **scores, "status": status, "output": output, "visibility": visibility}


def tiers(suite: Json, attempts: list[Attempt], variations: dict[str, bool]) -> list[Json]:
    """A tier is no more visible than the cases that it tells about."""
    results = list(zip(suite["cases"], attempts))
    runs = not all(result.crashed for result in attempts)
    not_dead = [(case, result) for case, result in results if case["expected"] != "DEAD"]
    advanced = any(variations.values())
    review = "For a person to mark: " + ", ".join(variations) if variations and not advanced else ""
    rows = [
        ("runs", True, [], ""),
        ("alive_or_stuck", all(result.passed for _, result in not_dead), not_dead, ""),
        ("dead", all(result.passed for result in attempts), results, ""),
        ("advanced", advanced, results, review),
    ]
    return [
        test(
            "Rubric: " + tier,
            runs and earned,
            suite["rubric"][tier],
            max((case["visibility"] for case, _ in covered), key=VISIBILITIES.index, default="visible"),
            output,
        )
        for tier, earned, covered, output in rows
        if suite["rubric"][tier] > 0
    ]


def grade(root: Path, modules: str) -> Json:
    suite = json.loads((root / "source/suite.json").read_text(encoding="utf-8"))
    for module in suite["window_modules"]:
        Path(shutil.copyfile(root / "source/no_window.py", Path(modules) / module)).chmod(0o644)
    paths = [path for path in sorted((root / "submission").rglob("*.[pP][yY]")) if path.is_file() and not path.is_symlink()]
    paths = [path for path in paths if not path.name.startswith(".")]
    if not paths:
        missing = "No Python file was submitted. Upload your program as a .py file."
        return {"score": 0, "output": missing, "tests": [test("Submission", False, 0, "visible", missing)]}

    top = os.path.commonpath([path.parent for path in paths])
    files = {str(path.relative_to(top)): readable(path.read_bytes()) for path in paths}
    for name in [name for name in suite["window_modules"] if name in files and imports(files[name], name)]:
        files[name.replace(".py", "-program.py")] = files.pop(name)

    def rank(name: str) -> tuple[bool, bool, bool, int, int]:
        varies = any(word in name.lower() for word in suite["variation_words"])
        return b"answer-maze.txt" not in files[name], b"maze.txt" not in files[name], varies, name.count("/"), len(name)

    # The main program is the first that gives any verdict, or else the very first.
    names, sittings = sorted(files, key=rank), []
    for name in names[:4]:
        sittings.append((name, sit(name, files, suite, modules)))
        if any(result.answered for result in sittings[-1][1]):
            break
    main, attempts = max(sittings, key=lambda sitting: any(result.answered for result in sitting[1]))
    by_case = suite["marking"] == "per_case"
    tests = [
        test(case["name"], result.passed, case["points"] if by_case else 0, case["visibility"], result.output)
        for case, result in zip(suite["cases"], attempts)
    ]
    if not by_case:
        variations = {}
        others = [name for name in names if name != main and not any(imports(text, name) for text in files.values())]
        for name in others[:2] if suite["rubric"]["advanced"] > 0 else []:
            second = sit(name, files, suite, modules)
            # Names cannot always tell which of two right files is the variation.
            lengths = any(lengths_are_right(run, suite["cases"]) for run in [second, attempts])
            variations[name] = lengths and all(result.passed for result in second)
        tests = tiers(suite, attempts, variations) + tests
    return {"score": sum(result["score"] for result in tests), "output": "Graded " + main, "tests": tests}


def main() -> None:
    root = Path(sys.argv[1])
    (root / "results").mkdir(exist_ok=True)
    for private in ["source", "results"]:
        (root / private).chmod(0o700)
    with tempfile.TemporaryDirectory() as modules:
        Path(modules).chmod(0o755)
        (root / "results/results.json").write_text(json.dumps(grade(root, modules), indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
