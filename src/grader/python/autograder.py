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
    output: str
    passed: bool = False
    crashed: bool = False
    timed_out: bool = False
    answered: bool = False
    length: int | None = None


@dataclass
class Trial:
    """One file under one Python."""

    file: str
    attempts: list[Attempt]
    answered: bool

    def counted(self) -> list[int]:
        excused = SCHEME["beyond_handout"] if "beyond-handout" in ACCEPTED else []
        return [case for case in range(len(CASES)) if case not in excused]

    def starts(self) -> bool:
        """A word that it prints before every crash may be a mere title, unless it changes with the maze."""
        passed = [case["expected"] for case, made in zip(CASES, self.attempts) if made.passed]
        return not all(made.crashed for made in self.attempts) or len(set(passed)) > 1 or len(passed) == len(CASES)

    def is_right(self) -> bool:
        return all(self.attempts[case].passed for case in self.counted())

    def has_right_lengths(self) -> bool:
        given = [attempt.length for attempt in self.attempts]
        follows = (all(way[case] in (None, given[case]) for case in self.counted()) for way in SCHEME["lengths"])
        return self.is_right() and any(length is not None for length in given) and any(follows)


def only_verdict(text: str) -> str | None:
    verdicts = {word.upper() for word in re.findall(r"[^\W\d_]+", text)} & {"ALIVE", "DEAD", "STUCK"}
    return verdicts.pop() if len(verdicts) == 1 else None


def judge(made: Run, case: Json) -> Attempt:
    answer = made.written.get(ANSWER, "")
    words, expected, verdict = answer.split(), case["expected"], only_verdict(answer)
    others = [text for name, text in made.written.items() if name != ANSWER][: RULES["max_other_files"]]
    elsewhere = next(filter(None, map(only_verdict, others + made.stdout.splitlines()[::-1])), None)
    technicality = "answer-form" if verdict else "answer-elsewhere"
    is_exact = words[:1] == [expected]
    lines = [f"Expected {expected}, got {words[0][:60]}." if words else f"No answer was written to {ANSWER}."]
    if verdict == expected and not is_exact:
        lines.append(f"The first word must be {expected} alone, in capitals.")
    if made.status != 0:
        ending = f"Stopped after {case['seconds']:g} s." if made.status is None else f"Ended with status {made.status}."
        lines += [ending, made.stderr]
    number = re.search(r"[0-9]+", " ".join(words[1:]))
    passed = is_exact or (technicality in ACCEPTED and (verdict or elsewhere) == expected)
    return Attempt(
        "\n".join(lines),
        passed,
        crashed=not words and made.status not in (0, None),
        timed_out=not words and made.status is None,
        answered=is_exact or verdict is not None,
        length=int(number[0]) if number else None,
    )


def attempt(python: str, name: str, files: dict[str, bytes], case: Json, technicalities: list[str]) -> Attempt:
    seconds = min(case["seconds"], DEADLINE - time.monotonic())
    if seconds <= 0:
        return Attempt("Not run: the earlier cases used up the time.")
    folder, file = posixpath.split("work/" + name)
    placed = {"work/" + path: data for path, data in files.items()}
    placed.update({"stand-ins/" + module: source("no_window.py") for module in RULES["window_modules"]})
    placed[folder + "/maze.txt"] = case["maze"].encode()
    placed.pop(f"{folder}/{ANSWER}", None)
    launch = Launch([python, "./" + file], placed, folder, seconds, RULES["max_answer_bytes"], RULES["tail_bytes"])
    if technicalities:
        launch.technicalities = " ".join(technicalities)
        placed["stand-ins/sitecustomize.py"] = source("technicalities.py")
    if "maze-path" in technicalities:
        launch.command.append("maze.txt")
        launch.typed = b"maze.txt\n" * RULES["max_prompts"]
    made = run(launch)
    if made.status and "EOFError" in made.stderr and not launch.typed and not made.written.get(ANSWER, "").strip():
        launch.typed = b"\n" * RULES["max_prompts"]
        made = run(launch)
    return judge(made, case)


def trial(python: str, name: str, files: dict[str, bytes]) -> Trial:
    first, technicalities = RULES["first_cases"], RULES["accepted_by_running"]
    attempts = [Attempt("Not run: the smallest cases timed out.", timed_out=True)] * len(CASES)
    for cases in (first, [case for case in range(len(CASES)) if case not in first]):
        for case in cases:
            attempts[case] = attempt(python, name, files, CASES[case], [])
        if all(attempts[case].timed_out for case in first):
            break
    answered = any(made.answered for made in attempts)
    for case in [case for case in range(len(CASES)) if technicalities and not attempts[case].passed]:
        again = attempt(python, name, files, CASES[case], technicalities)
        if again.timed_out:
            break
        if again.passed or again.answered:
            attempts[case] = again
    return Trial(name, attempts, answered)


def source(name: str) -> bytes:
    return (ROOT / "source" / name).read_bytes()


def readable(data: bytes) -> bytes:
    """Python 2 refuses an accented name in the header unless the encoding is declared. A byte order mark does that."""
    top = b"".join(data.split(b"\n")[:2]).lower()
    if data.isascii() or (re.search(rb"coding[:=]", top) and b"utf-8" not in top):
        return data
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_wide else "utf-8-sig", "replace").encode("utf-8-sig")


def submission() -> dict[str, bytes]:
    top, files = ROOT / "submission", {}
    for path in sorted(top.rglob("*")):
        name = path.relative_to(top).as_posix()
        if path.is_file() and not path.is_symlink() and not re.search(r"(^|/)(\.|__MACOSX/|venv/)", name):
            data = path.read_bytes()
            if path.name == "turtle.py" and re.search(rb"(import|from) turtle", data):
                name = name.replace("turtle.py", "turtle-program.py")
            files[name] = readable(data) if name.lower().endswith(".py") else data
    common = posixpath.commonpath([posixpath.dirname(name) for name in files] or [""])
    return {posixpath.relpath(name, common or "."): data for name, data in files.items()}


def is_variation(name: str) -> bool:
    return any(word in name.lower() for word in RULES["variation_words"])


def inspect(python: str, sources: list[bytes]) -> list[Json]:
    files = {f"work/{index}.source": data for index, data in enumerate(sources)}
    files["work/script.py"] = source("inspect_sources.py")
    made = run(Launch([python, "script.py"], files, "work", 30))
    return list(json.loads(made.written.get(".findings.json") or "null") or [{}] * len(sources))


def trials_of(names: list[str], files: dict[str, bytes]) -> tuple[list[Trial], list[str]]:
    """Each likely program under each Python that compiles it, and the programs that another imports."""
    pythons = list(filter(None, (shutil.which(name, path="/usr/local/bin:" + os.defpath) for name in RULES["pythons"])))
    if not pythons:
        raise RuntimeError("none of " + ", ".join(RULES["pythons"]) + " is installed")
    said = {python: dict(zip(names, inspect(python, [files[name] for name in names]))) for python in pythons}
    imports = {name: {part for python in pythons for part in said[python][name].get("imports", [])} for name in names}
    imported = [name for name in names if any(Path(name).stem in imports[other] for other in names if other != name)]
    imported += [name for name in names if Path(name).stem == "__init__"]
    trials = []
    for name in names[: RULES["max_programs"]]:
        for python in [python for python in pythons if "error" not in said[python][name]] or pythons[:1]:
            trials.append(trial(python, name, files))
            if all(made.passed for made in trials[-1].attempts):
                break
    return trials, imported


def points(criterion: Json, main: Trial, seconds: list[Trial]) -> float:
    shares = [sum(main.attempts[case].passed for case in side) / len(side) for side in criterion["sides"] if side]
    if not main.starts():
        return 0
    if criterion["tier"] == "advanced":
        earns = any(other.is_right() and (other.has_right_lengths() or main.has_right_lengths()) for other in seconds)
        return float(criterion["points"]) if earns else 0
    if main.is_right() or all(share == 1 for share in shares):
        return float(criterion["points"])
    if SCHEME["partial_credit"] and len(shares) == 2:
        return float(math.floor(criterion["points"] * max(0, sum(shares) - 1) * 100 + 0.5) / 100)
    return 0


def test(name: str, passed: bool, scores: tuple[float, float], cases: list[int], output: str) -> Json:
    """A test is no more visible than the cases that it tells about."""
    visibility = max((CASES[case]["visibility"] for case in cases), key=VISIBILITIES.index, default="visible")
    shown = {"status": "passed" if passed else "failed", "output": output, "visibility": visibility}
    return {"name": name, "score": scores[0], "max_score": scores[1], **shown}


def results(main: Trial, seconds: list[Trial]) -> Json:
    tests, by_case = [], {}
    for criterion in SCHEME["criteria"]:
        scores = points(criterion, main, seconds), criterion["points"]
        cases = [case for side in criterion["sides"] for case in side]
        if criterion["tier"] is None:
            by_case[cases[0]] = scores
        elif criterion["points"] > 0:
            output = ""
            if criterion["tier"] == "advanced":
                cases, files = list(range(len(CASES))), sorted({other.file for other in seconds})
                output = "For a person to mark: " + ", ".join(files) if files and not scores[0] else ""
            tests.append(test("Rubric: " + criterion["tier"], scores[0] == scores[1], scores, cases, output))
    for case, made in enumerate(main.attempts):
        tests.append(test(CASES[case]["name"], made.passed, by_case.get(case, (0, 0)), [case], made.output))
    return {"score": round(sum(each["score"] for each in tests), 6), "output": "Graded " + main.file, "tests": tests}


def grade() -> Json:
    files = submission()

    def rank(name: str) -> tuple[bool, bool, bool, int, int]:
        lacks_answer, lacks_maze = (file.encode() not in files[name] for file in (ANSWER, "maze.txt"))
        return lacks_answer, lacks_maze, is_variation(name), name.count("/"), len(name)

    names = sorted((name for name in files if name.lower().endswith(".py")), key=rank)
    if not names:
        missing = "No Python file was submitted. Upload your program as a .py file."
        return {"score": 0, "output": missing, "tests": [test("Submission", False, (0, 0), [], missing)]}
    trials, imported = trials_of(names, files)
    answering = [each for each in trials if any(other.answered for other in trials if other.file == each.file)]
    mains = (
        [each for each in answering if not is_variation(each.file)]
        or answering
        or [each for each in trials if each.file == names[0] or any(made.passed for made in each.attempts)]
    )
    marked = [results(main, [each for each in trials if each.file not in [main.file, *imported]]) for main in mains]
    return max(marked, key=lambda each: (each["score"], sum(part["status"] == "passed" for part in each["tests"])))


(ROOT / "results").mkdir(exist_ok=True)
# The metadata holds the results of earlier submissions, hidden cases included.
for private in ("source", "results", "submission_metadata.json"):
    if (ROOT / private).exists():
        (ROOT / private).chmod(0o700 if (ROOT / private).is_dir() else 0o600)
(ROOT / "results/results.json").write_text(json.dumps(grade(), indent=1), encoding="utf-8")
