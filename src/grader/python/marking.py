"""The autograder's rules, from runs to points. They must agree with `grade` on every row of tests/cases/marks.json."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from typing import AbstractSet, Any, Dict

from launching import Run

Json = Dict[str, Any]
Technicalities = AbstractSet[str]

VERDICTS = {"ALIVE", "DEAD", "STUCK"}


def only_verdict(text: str) -> str | None:
    """Returns the verdict that `text` names, or None if it names none or several."""
    verdicts = {word.upper() for word in re.findall(r"[^\W\d_]+", text)} & VERDICTS
    return verdicts.pop() if len(verdicts) == 1 else None


class Attempt:
    """One run of a program on one case, with what it means."""

    def __init__(self, run: Run, expected: str) -> None:
        words = run.answer.split()
        number = re.search(r"[0-9]+", " ".join(words[1:]))
        self.run, self.expected = run, expected
        self.got = words[0][:60] if words else ""
        self.length = int(number[0]) if number else None
        self.passed = self.got == expected
        self.crashed = not words and run.status not in (0, None)
        self.timed_out = not words and run.status is None
        self.last_error = run.stderr.strip().rpartition("\n")[2]
        # Python 2's `input` raises the same error about a <string>.
        is_syntax_error = self.last_error.startswith(("SyntaxError", "IndentationError", "TabError"))
        self.has_syntax_error = is_syntax_error and 'File "<string>"' not in run.stderr
        self.in_answer = only_verdict(run.answer)
        self.answered = self.passed or self.in_answer is not None
        self.elsewhere = next(filter(None, map(only_verdict, run.other_files + run.stdout.splitlines()[::-1])), None)
        # The verdict in any form or place. One that was only printed before a crash could be part of a banner.
        first_word = self.got.upper() if self.got.upper() in VERDICTS else None
        ended_well = run.status == 0 or run.wanted_input()
        self.verdict = first_word or self.in_answer or (self.elsewhere if ended_well else None)
        self.has_right_verdict = self.verdict == expected

    def passes_with(self, overlooked: Technicalities) -> bool:
        technicality = "answer-form" if self.in_answer else "answer-elsewhere"
        return self.passed or (technicality in overlooked and (self.in_answer or self.elsewhere) == self.expected)


@dataclass
class Trial:
    """The attempts of one file under one Python, on every case."""

    file: str
    # The name and version, such as "Python 3.10.12".
    python: str
    attempts: list[Attempt]
    # Whether another of the submission's files imports this one.
    is_module: bool = False
    # The rounds of runs with technicalities worked around. Each has its attempts by case.
    retries: list[tuple[Technicalities, dict[int, Attempt]]] = field(default_factory=list)

    def attempts_with(self, overlooked: Technicalities) -> list[Attempt]:
        """Returns, for each case, the attempt that counts when these technicalities are overlooked."""
        attempts = self.attempts
        for technicalities, retried in self.retries:
            if technicalities <= overlooked:
                attempts = [retried.get(case, attempt) for case, attempt in enumerate(attempts)]
        return attempts


class Standing:
    """How well a trial did once some technicalities are overlooked."""

    def __init__(self, rules: Json, trial: Trial, overlooked: Technicalities) -> None:
        self.trial, self.scheme = trial, rules["scheme"]
        self.attempts = trial.attempts_with(overlooked)
        self.last_attempts = trial.attempts_with(set(rules["technicalities"]))
        # A right answer was luck if the program is wrong once it reads this case's maze in place of its own.
        self.passes = [
            attempt.passes_with(overlooked) and (attempt is last or last.has_right_verdict)
            for attempt, last in zip(self.attempts, self.last_attempts)
        ]
        self.excused = self.scheme["beyond_handout"] if "beyond-handout" in overlooked else []
        counted = [case for case in range(len(self.passes)) if case not in self.excused]
        self.failed = [case for case in counted if not self.passes[case]]
        # A program that always crashes still starts if it gives two different right answers. One could be a banner.
        right = {attempt.expected for attempt, passes in zip(self.attempts, self.passes) if passes}
        self.starts = not all(attempt.crashed for attempt in self.attempts) or len(right) > 1 or all(self.passes)
        given = [attempt.length for attempt in self.attempts]
        follows = (all(lengths[case] in (None, given[case]) for case in counted) for lengths in self.scheme["lengths"])
        self.has_right_lengths = not self.failed and any(length is not None for length in given) and any(follows)

    def points(self, criterion: Json) -> float:
        """Returns the points for one criterion, leaving aside that the advanced tier needs a second file."""
        failed_verdicts = {self.attempts[case].expected for case in self.failed}

        def is_excused(case: int) -> bool:
            # An excused case that has points of its own earns them if the other cases with its verdict are passed.
            is_like_passed = self.attempts[case].expected not in failed_verdicts
            return case in self.excused and (criterion["tier"] is not None or is_like_passed)

        sides = criterion["sides"]
        failed = {case for side in sides for case in side if not (self.passes[case] or is_excused(case))}
        if self.starts and not failed:
            return float(criterion["points"])
        if not (self.starts and self.scheme["partial_credit"] and len(sides) == 2 and all(sides)):
            return 0
        # A case beyond the handout never adds to a share, so that excusing it cannot lower the mark.
        counted = [set(side) - (set(self.scheme["beyond_handout"]) - failed) for side in sides]
        shares = sum(len(side - failed) / len(side) for side in counted)
        return float(math.floor(criterion["points"] * max(0, shares - 1) * 100 + 0.5) / 100)


class Mark:
    """The points that a submission earns with one trial as its main program."""

    def __init__(self, main: Standing, standings: list[Standing]) -> None:
        self.main = main
        others = [other for other in standings if other.trial.file != main.trial.file and not other.trial.is_module]
        # File names do not always show which of two right programs is the variation, so either may give the lengths.
        right = [other for other in others if not other.failed and (other.has_right_lengths or main.has_right_lengths)]
        variation = right[0].trial.file if right else None
        # The other programs that earn nothing here, although a person might give points for them.
        self.unmarked_files = sorted({other.trial.file for other in others if other.trial.file != variation})
        self.earned = [
            main.points(criterion) if variation or criterion["tier"] != "advanced" else 0
            for criterion in main.scheme["criteria"]
        ]
        self.points = round(sum(self.earned), 6)

    def merit(self) -> tuple[float, int, int, bool]:
        """Returns a key that prefers more points, and then the trial that is closest to being right."""
        right_verdicts = sum(attempt.has_right_verdict for attempt in self.main.last_attempts)
        return self.points, sum(self.main.passes), right_verdicts, not self.main.attempts[0].has_syntax_error


def best_mark(rules: Json, trials: list[Trial], overlooked: Technicalities) -> Mark:
    """Returns the best mark of any likely main program. A file that does nothing must not earn points for starting."""
    standings = [Standing(rules, trial, overlooked) for trial in trials]
    mains = [
        one
        for one in standings
        if one.trial.file == trials[0].file or any(one.passes) or any(made.answered for made in one.trial.attempts)
    ]
    return max((Mark(main, standings) for main in mains), key=Mark.merit)
