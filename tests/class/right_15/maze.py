### Date: 2024-10-15
###   - Student 15 (s015)
# Basic part. The extra part is in maze_advanced.py

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

def neighbours(matrix, r, c):
    return [(r + a, c + b) for a, b in MOVES
            if 0 <= r + a < len(matrix) and 0 <= c + b < len(matrix[0])]

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    queue = [(row, column)]
    for r, c in queue:
        for y, x in neighbours(matrix, r, c):
            if matrix[y][x] == source:
                matrix[y][x] = dest
                queue.append((y, x))

def decide(matrix):
    flood_fill(matrix, 1, 0, 0, 1)
    if matrix[-2][-1] == 1:
        return "ALIVE"
    for r in range(len(matrix)):
        for c in range(len(matrix[0])):
            if matrix[r][c] == 2 and 1 in [matrix[y][x] for y, x in neighbours(matrix, r, c)]:
                flood_fill(matrix, r, c, 0, 1)   # carry on from the minotaur
    if matrix[-2][-1] == 1:
        return "DEAD"
    return "STUCK"

with open("maze.txt") as f:
    cells = [[" ?M".find(ch) for ch in line] for line in f.read().splitlines()]
with open("answer-maze.txt", "w") as f:
    f.write(decide(cells) + "\n")
