"""Helper functions for assignment 3"""
from collections import deque

WALL, FREE, PAINT, MINOTAUR = -1, 0, 1, 2


def read(path):
    codes = {"#": WALL, " ": FREE, "M": MINOTAUR}
    with open(path) as fh:
        return [[codes[c] for c in ln.rstrip("\n")] for ln in fh]


def flood_fill(matrix, row, column, source, dest):
    q = deque([(row, column)])
    while q:
        y, x = q.popleft()
        if 0 <= y < len(matrix) and 0 <= x < len(matrix[y]) and matrix[y][x] == source:
            matrix[y][x] = dest
            q.extend([(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)])
