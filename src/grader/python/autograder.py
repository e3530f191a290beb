"""Grades one submission on Gradescope by the rules in suite.json. It needs Python 3.8 and its standard library."""

from __future__ import annotations

import json
import os
import posixpath
import shutil
import subprocess
import sys
import time
import traceback
from pathlib import Path

from advice import advise
from launching import ANSWER, Launch, Run, run
from marking import Attempt, Json, Mark, Technicalities, Trial, best_mark
from submitted import Submission

ROOT = Path(sys.argv[1])
RULES: Json = json.loads((ROOT / "source/suite.json").read_text(encoding="utf-8"))
CASES = RULES["cases"]
SMALLEST_FIRST = sorted(range(len(CASES)), key=lambda case: len(CASES[case]["maze"]))
DEADLINE = time.monotonic() + RULES["budget"]
VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"]
NOT_FINISHED = (
    "The autograder could not finish, so this is not your real mark. Submit only your .py files, and tell your teacher "
    "if this happens again."
)


def not_run(case: int, reason: str) -> Attempt:
    return Attempt(Run(None, stderr=f"Not run: {reason}."), CASES[case]["expected"])


class Program:
    """One of a submission's files, with the Python that runs it."""

    def __init__(self, submission: Submission, file: str, python: str, version: str) -> None:
        self.python, self.files = python, submission.files_for_running(file)
        self.main = submission.name_for_running(file)
        attempts = [not_run(case, "the smallest cases timed out") for case in range(len(CASES))]
        self.trial = Trial(file, version, attempts, submission.is_module(file))

    def attempt(self, case: int, technicalities: Technicalities = frozenset()) -> Attempt:
        if time.monotonic() >= DEADLINE:
            return not_run(case, "the earlier cases used up the time")
        result = run(Launch(self.python, self.files, self.main, CASES[case], technicalities, DEADLINE), RULES)
        result.stderr = result.stderr.replace(posixpath.basename(self.main), posixpath.basename(self.trial.file))
        return Attempt(result, CASES[case]["expected"])

    def run_every_case(self) -> None:
        first = RULES["first_cases"]
        for cases in (first, [case for case in SMALLEST_FIRST if case not in first]):
            for case in cases:
                self.trial.attempts[case] = self.attempt(case)
            if all(self.trial.attempts[case].timed_out for case in first):
                break

    def next_technicality(self, found: Technicalities) -> str | None:
        """Returns a technicality, besides those found, that changes the verdict on the smallest failure of a kind."""
        latest, every = self.trial.attempts_with(found), set(RULES["shown_by_running"])
        # Working around maze-path can break a program that does not have it, so the others are first tried without it.
        tries = [found | (every - {"maze-path"})]
        if len({attempt.verdict for attempt in latest} - {None}) < 2 and every not in tries:
            tries.append(every)
        smallest: dict[tuple[object, ...], int] = {}
        for case in SMALLEST_FIRST:
            failed = latest[case]
            # A program that printed much before it timed out may have been asking for the maze's name in a loop.
            if not failed.has_right_verdict and (not failed.timed_out or len(failed.run.stdout) > 1000):
                kind = failed.expected, bool(failed.got), failed.run.status, failed.last_error.split(":")[0]
                smallest.setdefault(kind, case)
        for case in smallest.values():
            for tried in tries:
                if tried == found or (latest[case].timed_out and "maze-path" not in tried):
                    continue
                verdict = self.attempt(case, tried).verdict
                for code in sorted(tried - found) if verdict not in (None, latest[case].verdict) else []:
                    if self.attempt(case, tried - {code}).verdict != verdict:
                        return code
        return None

    def retry(self) -> None:
        """Finds one technicality after another, and each time runs the cases again with all of them worked around."""
        found: Technicalities = frozenset()
        while code := self.next_technicality(found):
            latest, found = self.trial.attempts_with(found), found | {code}
            retried: dict[int, Attempt] = {}
            for case in SMALLEST_FIRST:
                # A program that read another maze was right only by luck, so then every case is run again.
                if code == "maze-path" or not latest[case].has_right_verdict:
                    is_slow = any(one.timed_out and one.expected == latest[case].expected for one in retried.values())
                    retried[case] = not_run(case, "a smaller case timed out") if is_slow else self.attempt(case, found)
            self.trial.retries.append((found, retried))


def installed_pythons() -> dict[str, str]:
    """Returns the name and version of each Python that the rules allow and the image has, by its path."""
    paths = filter(None, (shutil.which(name, path="/usr/local/bin:" + os.defpath) for name in RULES["pythons"]))
    return {path: subprocess.check_output([path, "-V"], stderr=subprocess.STDOUT, text=True).strip() for path in paths}


def run_trials(submission: Submission, pythons: dict[str, str]) -> list[Trial]:
    """Runs each likely program under each Python. The retries come last, so that they cannot use up the time."""
    programs: list[Program] = []
    failing: list[Program] = []
    for file in submission.programs[: RULES["max_programs"]]:
        for python, version in pythons.items():
            programs.append(Program(submission, file, python, version))
            programs[-1].run_every_case()
            if all(attempt.passed for attempt in programs[-1].trial.attempts):
                break
        else:
            failing += programs[-len(pythons) :]
    for program in failing:
        program.retry()
    return [program.trial for program in programs]


def describe(attempt: Attempt, case: Json) -> str:
    run = attempt.run
    lines = [f"Expected {attempt.expected}, got {attempt.got}." if attempt.got else f"There is no answer in {ANSWER}."]
    if run.status is None:
        lines.append(f"The time limit is {case['seconds']:g} s.")
    elif run.status != 0:
        lines.append(f"Ended with status {run.status}.")
    return "\n".join(lines + ([run.stderr] if run.status != 0 else []))


def test_result(name: str, passed: bool, scores: tuple[float, float], cases: list[int], output: str) -> Json:
    """Returns one entry of Gradescope's results. It is only as visible as the least visible of its `cases`."""
    visibility = max((CASES[case]["visibility"] for case in cases), key=VISIBILITIES.index, default="visible")
    shown = {"status": "passed" if passed else "failed", "output": output, "visibility": visibility}
    return {"name": name, "score": scores[0], "max_score": scores[1], **shown}


def test_results(mark: Mark) -> list[Json]:
    tests, by_case = [], {}
    for criterion, earned in zip(RULES["scheme"]["criteria"], mark.earned):
        scores, tier = (earned, criterion["points"]), criterion["tier"]
        cases = SMALLEST_FIRST if tier == "advanced" else [case for side in criterion["sides"] for case in side]
        if tier is None:
            by_case[cases[0]] = scores
        elif criterion["points"] > 0:
            is_open = tier == "advanced" and mark.unmarked_files and not earned
            output = "For a person to mark: " + ", ".join(mark.unmarked_files) if is_open else ""
            tests.append(test_result("Rubric: " + tier, earned == criterion["points"], scores, cases, output))
    for case, attempt in enumerate(mark.main.attempts):
        scores, output = by_case.get(case, (0, 0)), describe(attempt, CASES[case])
        tests.append(test_result(CASES[case]["name"], mark.main.passes[case], scores, [case], output))
    return tests


def no_points(message: str) -> Json:
    return {"score": 0, "output": message, "tests": [test_result("Submission", False, (0, 0), [], message)]}


def some_of(names: list[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")


def grade() -> Json:
    """Returns the contents of results.json."""
    submission, pythons = Submission(ROOT / "submission", RULES), installed_pythons()
    if not pythons:
        raise RuntimeError("none of " + ", ".join(RULES["pythons"]) + " is installed")
    notes = []
    if submission.left_out:
        notes.append(f"These files were left out, because the submission is too large: {some_of(submission.left_out)}.")
    if packed := [name for name in submission.files if name.lower().endswith(tuple(RULES["packed_endings"]))]:
        notes.append(f"Archives and notebooks are not opened: {some_of(packed)}. Submit each program as a .py file.")
    if extra := [name for name in submission.programs[RULES["max_programs"] :] if not submission.is_module(name)]:
        notes.append(f"There are too many programs, so these were not run: {some_of(extra)}. Submit fewer.")
    if not submission.programs:
        return no_points("\n\n".join(["No Python file was submitted. Upload your program as a .py file.", *notes]))

    trials = run_trials(submission, pythons)
    mark = best_mark(RULES, trials, set(RULES["accepted"]))
    notes += [text for _, text in advise(RULES, trials, mark)]
    if mark.main.failed and len(pythons) == 1:
        notes.append(f"Only {mark.main.trial.python} is used here. Check that your program is written for it.")
    heading = f"Graded {mark.main.trial.file} with {mark.main.trial.python}."
    return {"score": mark.points, "output": "\n\n".join([heading, *notes]), "tests": test_results(mark)}


def write_results(results: Json) -> None:
    (ROOT / "results/results.json").write_text(json.dumps(results, indent=1), encoding="utf-8")


(ROOT / "results").mkdir(exist_ok=True)
# This result stays if anything goes wrong, even if the system kills the autograder.
write_results(no_points(NOT_FINISHED))
try:
    # The metadata holds the results of earlier submissions, hidden cases included.
    for private in ("source", "results", "submission_metadata.json"):
        if (ROOT / private).exists():
            (ROOT / private).chmod(0o700 if (ROOT / private).is_dir() else 0o600)
    write_results(grade())
except Exception:
    # Gradescope shows this to staff only.
    traceback.print_exc()
