### Date: 2024-10-13
###   - Student 03 (s003)
import mazetools
from mazetools import flood_fill


def solve(grid):
    last_row = len(grid) - 2
    last_col = len(grid[0]) - 1
    flood_fill(grid, 1, 0, mazetools.FREE, mazetools.PAINT)
    if grid[last_row][last_col] == mazetools.PAINT:
        return "ALIVE"
    # wash everything and try again without the monster
    for line in grid:
        for k, value in enumerate(line):
            if value != mazetools.WALL:
                line[k] = mazetools.FREE
    flood_fill(grid, 1, 0, mazetools.FREE, mazetools.PAINT)
    if grid[last_row][last_col] == mazetools.PAINT:
        return "DEAD"
    return "STUCK"


if __name__ == "__main__":
    verdict = solve(mazetools.read("maze.txt"))
    with open("answer-maze.txt", "w") as fh:
        print(verdict, file=fh)
