### Date: 2024-10-11
###   - Student 23 (s023)
import argparse
import enum
import logging

logging.basicConfig(level=logging.INFO)


class Fate(enum.Enum):
    ALIVE = 1
    DEAD = 2
    STUCK = 3


def flood_fill(matrix, row, column, source, dest):
    open_cells = [(row, column)]
    while open_cells:
        r, c = open_cells.pop()
        if r in (-1, len(matrix)) or c in (-1, len(matrix[0])):
            continue
        if matrix[r][c] == source:
            matrix[r][c] = dest
            open_cells += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def fate_of(matrix):
    # paint from both doors, and see if the minotaur stands between the colours
    flood_fill(matrix, 1, 0, 0, 1)
    if matrix[-2][-1] == 1:
        return Fate.ALIVE
    flood_fill(matrix, len(matrix) - 2, len(matrix[0]) - 1, 0, 3)
    cell = {(r, c): v for r, line in enumerate(matrix) for c, v in enumerate(line)}
    for (r, c), v in cell.items():
        if v == 2:
            beside = {cell.get(p) for p in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
            logging.info("beside the minotaur: %s", beside)
            if {1, 3} <= beside:
                return Fate.DEAD
    return Fate.STUCK


parser = argparse.ArgumentParser()
parser.add_argument("maze", nargs="?", default="maze.txt")
args = parser.parse_args()
with open(args.maze) as f:
    grid = [[{"#": -1, " ": 0, "M": 2}[ch] for ch in s] for s in f.read().splitlines()]
with open("answer-maze.txt", "w") as f:
    f.write(f"{fate_of(grid).name}\n")
