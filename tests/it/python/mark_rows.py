"""Prints the points and the advice that an unpacked autograder gives to each row of the table on standard input."""

import json
import sys
from pathlib import Path
from typing import Any, Dict

from advice import advise
from launching import Run
from marking import Attempt, Trial, best_mark

RULES = json.loads(Path("suite.json").read_text(encoding="utf-8"))


def attempts(runs: Any) -> Dict[int, Attempt]:
    made = {}
    for index, case in enumerate(RULES["cases"]):
        run = runs[index] if isinstance(runs, list) else runs
        if run is not None:
            run = {"answer": run} if isinstance(run, str) else run
            status = None if run.get("timeout") else int("error" in run)
            answer, other, stdout, error = (run.get(key, "") for key in ("answer", "other_file", "stdout", "error"))
            made[index] = Attempt(Run(status, answer, [other], stdout, error), case["expected"])
    return made


def trial(program: Dict[str, Any]) -> Trial:
    retries = [(set(retry["with"]), attempts(retry["runs"])) for retry in program.get("retries", [])]
    return Trial(program["file"], "Python 3", list(attempts(program["runs"]).values()), False, list(retries))


for row in json.load(sys.stdin):
    trials = [trial(program) for program in row["programs"]]
    mark = best_mark(RULES, trials, set(RULES["accepted"]))
    print(json.dumps({"points": mark.points, "advice": [code for code, _ in advise(RULES, trials, mark)]}))
