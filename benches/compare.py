"""Times the peers on the mazes that the core benchmark left behind, and prints them beside its results."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import cc3d
import cv2
import numpy as np
import numpy.typing as npt

Grid = npt.NDArray[np.uint8]
TARGET = Path(sys.argv[1])
PROGRAM = TARGET / "release/mazewright"
RUNS = 10


def best(work: Callable[[], object], prepare: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(RUNS):
        prepare()
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times) * 1000


def ours(group: str, name: str) -> float:
    sample = json.loads((TARGET / "criterion" / group / name / "new/sample.json").read_text())
    return float(min(total / count for total, count in zip(sample["times"], sample["iters"])) / 1e6)


def read(path: Path) -> Grid:
    text = np.fromfile(path, dtype=np.uint8)
    line = text[:20000].tobytes().index(b"\n") + 1
    return (text.reshape(-1, line)[:, :-1] == ord(" ")).view(np.uint8)


def fill(grid: Grid) -> None:
    cv2.floodFill(grid, None, (0, 1), 2, flags=4)


def peak_megabytes(*arguments: object) -> float:
    command = ["/usr/bin/time", "-f", "%M", str(PROGRAM), *map(str, arguments)]
    return int(subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr.split()[-1]) / 1024


def family(name: str) -> float:
    path = TARGET / f"tmp/{name}.txt"
    grid, scratch = read(path), read(path)
    peers = [
        best(lambda: fill(scratch), lambda: np.copyto(scratch, grid)),
        best(lambda: cv2.connectedComponents(grid, connectivity=4)),
        best(lambda: cc3d.connected_components(grid, connectivity=4, binary_image=True)),
    ]
    pour, route, search = ours("pour", name), ours("route", name), ours("pathfinding", name)
    process = best(lambda: subprocess.run([PROGRAM, "solve", "--stages", path], stdout=subprocess.DEVNULL, check=True))
    to_beat = best(lambda: fill(read(path))) if name == "empty" else min(peers)
    figures = [*peers, pour, min(peers) / pour, process, to_beat, route, search, search / route]
    print(f"{name:12}" + "".join(f"{figure:11.1f}" for figure in figures))
    return min(peers) / pour


def main() -> None:
    cv2.setNumThreads(1)
    print(f"Milliseconds, best of {RUNS}. OpenCV {cv2.__version__}.")
    heads = ["floodFill", "components", "cc3d", "pour", "ratio", "process", "to beat", "route", "bfs", "ratio"]
    print(" " * 12 + "".join(f"{head:>11}" for head in heads))
    ratios = [family(name) for name in ["backtracker", "opened", "random", "empty", "serpentine"]]
    print(f"geometric mean of the pour's ratios: {statistics.geometric_mean(ratios):.1f}\n")
    for group in sorted(path.name for path in (TARGET / "criterion").iterdir()):
        if group.startswith("growth-"):
            small, large = ours(group, "1"), ours(group, "10")
            print(f"{group:32}{small:9.2f}{large:9.2f}{large / small:7.1f}x")
        elif group not in ["pour", "route", "pathfinding", "report"]:
            names = sorted(path.name for path in (TARGET / "criterion" / group).iterdir())
            print(group + ": " + ", ".join(f"{name} {ours(group, name):.1f}" for name in names))
    for kind in ["cells", "minotaurs"]:
        for command in [["solve", "--length"], ["check"]]:
            small, large = (peak_megabytes(*command, TARGET / f"tmp/{kind}-{scale}.txt") for scale in [1, 10])
            print(f"peak MB, {command[0]} with ten times the {kind}: {small:.0f}, {large:.0f}")
    largest = TARGET / "tmp/largest.txt"
    subprocess.run([PROGRAM, "generate", "--rooms", "5000x5000", "--seed", "1", "-o", largest], check=True)
    print(f"bytes a cell, solve --json at 10001x10001: {peak_megabytes('solve', '--json', largest) * 2**20 / 10001**2:.2f}")


if __name__ == "__main__":
    main()
