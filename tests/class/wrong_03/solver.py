### Date: 2024-10-16
###   - Student 27 (s027)
from collections import deque

def to_number(symbol):
    symbol = symbol.lower()      # accept both cases
    if symbol == "#":
        return -1
    if symbol == "M":
        return 2
    return 0

def flood_fill(matrix, row, column, source, dest):
    dq = deque()
    dq.append((row, column))
    matrix[row][column] = dest
    while len(dq):
        r, c = dq.popleft()
        for dr, dc in zip((1, -1, 0, 0), (0, 0, 1, -1)):
            if r + dr in range(len(matrix)) and c + dc in range(len(matrix[0])):
                if matrix[r + dr][c + dc] == source:
                    matrix[r + dr][c + dc] = dest
                    dq.append((r + dr, c + dc))

def run():
    with open("maze.txt") as fp:
        m = [list(map(to_number, s)) for s in fp.read().splitlines()]
    flood_fill(m, 1, 0, 0, 1)
    if m[-2][-1] == 1:
        return "ALIVE"
    flood_fill(m, 1, 0, 1, 2)
    flood_fill(m, 1, 0, 2, 0)
    flood_fill(m, 1, 0, 0, 1)
    return "DEAD" if m[-2][-1] == 1 else "STUCK"

with open("answer-maze.txt", "w") as fp:
    print(run(), file=fp)
