"""The checks of class-test. Each takes the JSON that `mazewright grade` gave for the test class."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

FULL_MARKS = 12
# The Python that runs the autograder itself. It must work with 3.8.
AUTOGRADER_PYTHON = os.environ.get("AUTOGRADER_PYTHON", "python3")


def marked(reports):
    """All but those that need a missing Python 2, which must say so."""
    for report in reports:
        if report["points"] is None:
            assert not shutil.which("python2") and report["cases"][0]["outcome"] == "needs-python2", report
            assert report["review"][0]["code"] == "unmarked", report
    found = [report for report in reports if report["points"] is not None]
    assert len(reports) == 66 and len(found) >= 49, len(found)
    return found


def labels(reports):
    for report in marked(reports):
        name, points = report["owner"], report["points"]
        best = max([points] + [item["points_if_accepted"] for item in report["review"]])
        if any("may be Python 2" in note for note in report["notes"]) and not shutil.which("python2"):
            assert points < FULL_MARKS, name
        elif name.startswith("right"):
            assert points >= FULL_MARKS and report["passed"] == report["total"] and not report["review"], name
        elif name.startswith("wrong"):
            assert best < FULL_MARKS, name
        else:
            assert best == FULL_MARKS and (report["review"] or report["accepted"]), name


def forgiven(reports):
    for report in marked(reports):
        if not any("may be Python 2" in note for note in report["notes"]):
            assert (report["points"] < FULL_MARKS) == report["owner"].startswith("wrong"), report["owner"]
            assert not report["review"], report["owner"]


def autograder(reports, archive, *prefixes):
    def score(report):
        with tempfile.TemporaryDirectory() as name:
            root = Path(name)
            zipfile.ZipFile(archive).extractall(root / "source")
            shutil.copytree(report["program"], root / "submission")
            subprocess.run([AUTOGRADER_PYTHON, root / "source/autograder.py", root], check=True)
            return json.loads((root / "results/results.json").read_text())["score"]

    chosen = [report for report in marked(reports) if report["owner"].startswith(prefixes or "")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        scores = list(pool.map(score, chosen))
    differing = [(report["owner"], report["points"], got) for report, got in zip(chosen, scores) if report["points"] != got]
    assert chosen and not differing, differing
    print(f"equal marks for {len(chosen)} submissions")


check, path, *arguments = sys.argv[1:]
with open(path) as lines:
    globals()[check]([json.loads(line) for line in lines], *arguments)
