#!/usr/bin/env python3
### Date: 2024-10-12
###   - Student 61 (s061)
import sys
from collections import deque


def flood_fill(matrix, row, column, source, dest):
    work = deque([(row, column)])
    while work:
        r, c = work.popleft()
        if r in range(len(matrix)) and c in range(len(matrix[0])) and matrix[r][c] == source:
            matrix[r][c] = dest
            work.extend((r + i, c + j) for i, j in [(0, 1), (1, 0), (0, -1), (-1, 0)])


def main(argv):
    if len(argv) != 2:
        sys.exit(f"usage: {argv[0]} MAZEFILE")
    with open(argv[1]) as src:
        m = [[" .M".find(ch) for ch in row] for row in src.read().splitlines()]
    verdict = "STUCK"
    for candidate in ("ALIVE", "DEAD"):
        flood_fill(m, 1, 0, 0, 1)
        if m[-2][-1] == 1:
            verdict = candidate
            break
        m = [[-1 if v == -1 else 0 for v in row] for row in m]
    with open("answer-maze.txt", "w") as dst:
        print(verdict, file=dst)


if __name__ == "__main__":
    main(sys.argv)
