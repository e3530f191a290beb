"""Grades one submission on Gradescope by the rules in suite.json. It needs Python 3.8 and its standard library."""

from __future__ import annotations

import codecs
import json
import math
import os
import posixpath
import re
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Dict

from launching import ANSWER, Launch, Run, run

Json = Dict[str, Any]

ROOT = Path(sys.argv[1])
RULES: Json = json.loads((ROOT / "source/suite.json").read_text(encoding="utf-8"))
CASES, SCHEME, ACCEPTED = RULES["cases"], RULES["scheme"], RULES["accepted"]
DEADLINE = time.monotonic() + RULES["budget"]
VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"]


@dataclass
class Attempt:
    """The judged result of one program on one case."""

    output: str
    passed: bool = False
    crashed: bool = False
    timed_out: bool = False
    answered: bool = False
    length: int | None = None


@dataclass
class Trial:
    """The attempts of one file under one Python, on every case."""

    file: str
    attempts: list[Attempt]
    answered: bool

    def counted_cases(self) -> list[int]:
        """Returns the indices of the cases that a right program must pass."""
        excused = SCHEME["beyond_handout"] if "beyond-handout" in ACCEPTED else []
        return [case for case in range(len(CASES)) if case not in excused]

    def runs_without_crashing(self) -> bool:
        """Returns true unless the program crashed on every case.

        Two different right answers also count; one alone could be a banner.
        """
        passed = [case["expected"] for case, attempt in zip(CASES, self.attempts) if attempt.passed]
        always_crashed = all(attempt.crashed for attempt in self.attempts)
        return not always_crashed or len(set(passed)) > 1 or len(passed) == len(CASES)

    def is_right(self) -> bool:
        return all(self.attempts[case].passed for case in self.counted_cases())

    def has_right_lengths(self) -> bool:
        """Returns true if the program is right and its route lengths all follow one accepted way of counting."""
        given = [attempt.length for attempt in self.attempts]
        counted = self.counted_cases()
        follows = (all(lengths[case] in (None, given[case]) for case in counted) for lengths in SCHEME["lengths"])
        return self.is_right() and any(length is not None for length in given) and any(follows)


def only_verdict(text: str) -> str | None:
    """Returns the verdict that `text` names, or None if it names none or several."""
    verdicts = {word.upper() for word in re.findall(r"[^\W\d_]+", text)} & {"ALIVE", "DEAD", "STUCK"}
    return verdicts.pop() if len(verdicts) == 1 else None


def judge(result: Run, case: Json) -> Attempt:
    answer = result.written.get(ANSWER, "")
    words, expected, verdict = answer.split(), case["expected"], only_verdict(answer)
    others = [text for name, text in result.written.items() if name != ANSWER][: RULES["max_other_files"]]
    elsewhere = next(filter(None, map(only_verdict, others + result.stdout.splitlines()[::-1])), None)
    technicality = "answer-form" if verdict else "answer-elsewhere"
    is_exact = words[:1] == [expected]
    lines = [f"Expected {expected}, got {words[0][:60]}." if words else f"No answer was written to {ANSWER}."]
    if verdict == expected and not is_exact:
        lines.append(f"The first word must be {expected} alone, in capitals.")
    if result.status != 0:
        if result.status is None:
            lines.append(f"Stopped after {case['seconds']:g} s.")
        else:
            lines.append(f"Ended with status {result.status}.")
        lines.append(result.stderr)
    number = re.search(r"[0-9]+", " ".join(words[1:]))
    passed = is_exact or (technicality in ACCEPTED and (verdict or elsewhere) == expected)
    return Attempt(
        "\n".join(lines),
        passed,
        crashed=not words and result.status not in (0, None),
        timed_out=not words and result.status is None,
        answered=is_exact or verdict is not None,
        length=int(number[0]) if number else None,
    )


def run_case(python: str, name: str, files: dict[str, bytes], case: Json, technicalities: list[str]) -> Attempt:
    seconds = min(case["seconds"], DEADLINE - time.monotonic())
    if seconds <= 0:
        return Attempt("Not run: the earlier cases used up the time.")
    folder, file = posixpath.split("work/" + name)
    placed = {"work/" + path: data for path, data in files.items()}
    placed.update({"stand-ins/" + module: shipped_file("no_window.py") for module in RULES["window_modules"]})
    placed[folder + "/maze.txt"] = case["maze"].encode()
    placed.pop(f"{folder}/{ANSWER}", None)
    launch = Launch([python, "./" + file], placed, folder, seconds, RULES["max_answer_bytes"], RULES["tail_bytes"])
    launch.deadline = DEADLINE
    if technicalities:
        launch.technicalities = " ".join(technicalities)
        placed["stand-ins/sitecustomize.py"] = shipped_file("technicalities.py")
    if "maze-path" in technicalities:
        launch.command.append("maze.txt")
        launch.typed = b"maze.txt\n" * RULES["max_prompts"]
    result = run(launch)
    wanted_input = result.status and "EOFError" in result.stderr
    if wanted_input and not launch.typed and not result.written.get(ANSWER, "").strip():
        launch.typed = b"\n" * RULES["max_prompts"]
        result = run(launch)
    return judge(result, case)


def run_trial(python: str, name: str, files: dict[str, bytes]) -> Trial:
    """Runs one file on every case, and then retries its failures with the accepted technicalities worked around."""
    first, technicalities = RULES["first_cases"], RULES["accepted_by_running"]
    attempts = [Attempt("Not run: the smallest cases timed out.", timed_out=True)] * len(CASES)
    for cases in (first, [case for case in range(len(CASES)) if case not in first]):
        for case in cases:
            attempts[case] = run_case(python, name, files, CASES[case], [])
        if all(attempts[case].timed_out for case in first):
            break
    answered = any(attempt.answered for attempt in attempts)
    for case in [case for case in range(len(CASES)) if technicalities and not attempts[case].passed]:
        retry = run_case(python, name, files, CASES[case], technicalities)
        if retry.timed_out:
            break
        if retry.passed or retry.answered:
            attempts[case] = retry
    return Trial(name, attempts, answered)


def shipped_file(name: str) -> bytes:
    return (ROOT / "source" / name).read_bytes()


def in_portable_encoding(data: bytes) -> bytes:
    """Returns a source file in an encoding that both Pythons accept.

    Python 2 refuses an accented letter unless the encoding is declared, and a byte order mark declares it.
    """
    top = b"".join(data.split(b"\n")[:2]).lower()
    if data.isascii() or (re.search(rb"coding[:=]", top) and b"utf-8" not in top):
        return data
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace").encode("utf-8-sig")


def read_submission() -> dict[str, bytes]:
    """Returns the submitted files by path, relative to the deepest folder that holds them all."""
    top, files = ROOT / "submission", {}
    for path in sorted(top.rglob("*")):
        name = path.relative_to(top).as_posix()
        if path.is_file() and not path.is_symlink() and not re.search(r"(^|/)(\.|__MACOSX/|venv/)", name):
            data = path.read_bytes()
            if path.name == "turtle.py" and re.search(rb"(import|from) turtle", data):
                name = name.replace("turtle.py", "turtle-program.py")
            files[name] = in_portable_encoding(data) if name.lower().endswith(".py") else data
    common = posixpath.commonpath([posixpath.dirname(name) for name in files] or [""])
    return {posixpath.relpath(name, common or "."): data for name, data in files.items()}


def inspect(python: str, sources: list[bytes]) -> list[Json]:
    """Returns the report of inspect_sources.py on each source."""
    files = {f"work/{index}.source": data for index, data in enumerate(sources)}
    files["work/script.py"] = shipped_file("inspect_sources.py")
    result = run(Launch([python, "script.py"], files, "work", 30))
    return list(json.loads(result.written.get(".findings.json") or "null") or [{}] * len(sources))


def run_trials(names: list[str], files: dict[str, bytes]) -> tuple[list[Trial], list[str]]:
    """Runs each likely program under each Python that compiles it. It also returns the files that others import."""
    pythons = list(filter(None, (shutil.which(name, path="/usr/local/bin:" + os.defpath) for name in RULES["pythons"])))
    if not pythons:
        raise RuntimeError("none of " + ", ".join(RULES["pythons"]) + " is installed")
    reports = {python: dict(zip(names, inspect(python, [files[name] for name in names]))) for python in pythons}
    imports = {
        name: {module for report in reports.values() for module in report[name].get("imports", [])} for name in names
    }
    imported = [name for name in names if any(Path(name).stem in imports[other] for other in names if other != name)]
    imported += [name for name in names if Path(name).stem == "__init__"]
    trials = []
    for name in names[: RULES["max_programs"]]:
        for python in [python for python in pythons if "error" not in reports[python][name]] or pythons[:1]:
            trials.append(run_trial(python, name, files))
            if all(attempt.passed for attempt in trials[-1].attempts):
                break
    return trials, imported


def points(criterion: Json, main: Trial, others: list[Trial]) -> float:
    """Returns the points that `main` earns for one criterion. `others` are the submission's other programs."""
    shares = [sum(main.attempts[case].passed for case in side) / len(side) for side in criterion["sides"] if side]
    if not main.runs_without_crashing():
        return 0
    if criterion["tier"] == "advanced":
        earns = any(other.is_right() and (other.has_right_lengths() or main.has_right_lengths()) for other in others)
        return float(criterion["points"]) if earns else 0
    if main.is_right() or all(share == 1 for share in shares):
        return float(criterion["points"])
    if SCHEME["partial_credit"] and len(shares) == 2:
        return float(math.floor(criterion["points"] * max(0, sum(shares) - 1) * 100 + 0.5) / 100)
    return 0


def test_result(name: str, passed: bool, scores: tuple[float, float], cases: list[int], output: str) -> Json:
    """Returns one entry of Gradescope's results. It is only as visible as the least visible of its `cases`."""
    visibility = max((CASES[case]["visibility"] for case in cases), key=VISIBILITIES.index, default="visible")
    shown = {"status": "passed" if passed else "failed", "output": output, "visibility": visibility}
    return {"name": name, "score": scores[0], "max_score": scores[1], **shown}


def results(main: Trial, others: list[Trial]) -> Json:
    tests, by_case = [], {}
    for criterion in SCHEME["criteria"]:
        scores = points(criterion, main, others), criterion["points"]
        cases = [case for side in criterion["sides"] for case in side]
        if criterion["tier"] is None:
            by_case[cases[0]] = scores
        elif criterion["points"] > 0:
            output = ""
            if criterion["tier"] == "advanced":
                cases, files = list(range(len(CASES))), sorted({other.file for other in others})
                output = "For a person to mark: " + ", ".join(files) if files and not scores[0] else ""
            tests.append(test_result("Rubric: " + criterion["tier"], scores[0] == scores[1], scores, cases, output))
    for case, attempt in enumerate(main.attempts):
        scores = by_case.get(case, (0, 0))
        tests.append(test_result(CASES[case]["name"], attempt.passed, scores, [case], attempt.output))
    score = round(sum(test["score"] for test in tests), 6)
    return {"score": score, "output": "Graded " + main.file, "tests": tests}


def grade() -> Json:
    """Returns the contents of results.json, for the choice of main program that gives the best mark."""
    files = read_submission()

    def rank(name: str) -> tuple[bool, bool, int, int, int]:
        lacks_answer, lacks_maze = (file.encode() not in files[name] for file in (ANSWER, "maze.txt"))
        return lacks_answer, lacks_maze, name.count("/"), len(files[name]), len(posixpath.basename(name))

    names = sorted((name for name in files if name.lower().endswith(".py")), key=rank)
    if not names:
        missing = "No Python file was submitted. Upload your program as a .py file."
        return {"score": 0, "output": missing, "tests": [test_result("Submission", False, (0, 0), [], missing)]}
    trials, imported = run_trials(names, files)
    mains = [
        trial
        for trial in trials
        if trial.file == names[0] or trial.answered or any(attempt.passed for attempt in trial.attempts)
    ]
    marked = [results(main, [trial for trial in trials if trial.file not in [main.file, *imported]]) for main in mains]
    return max(marked, key=lambda mark: (mark["score"], sum(test["status"] == "passed" for test in mark["tests"])))


(ROOT / "results").mkdir(exist_ok=True)
# The metadata holds the results of earlier submissions, hidden cases included.
for private in ("source", "results", "submission_metadata.json"):
    if (ROOT / private).exists():
        (ROOT / private).chmod(0o700 if (ROOT / private).is_dir() else 0o600)
(ROOT / "results/results.json").write_text(json.dumps(grade(), indent=1), encoding="utf-8")
