### Date: 16 Oct 2024
###   - Student 44 (s044)
# Paint 1 from the entrance and 3 from the exit. If the minotaur has
# 1 on one side and 3 on the other side he is blocking the way.

def at(m, r, c):
    if 0 <= r < len(m) and 0 <= c < len(m[0]):
        return m[r][c]
    return -1

def flood_fill(matrix, row, column, source, dest):
    spots = [(row, column)]
    while spots:
        r, c = spots.pop()
        if at(matrix, r, c) == source:
            matrix[r][c] = dest
            spots.extend(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))

def judge(m):
    flood_fill(m, 1, 0, 0, 1)
    if m[-2][-1] == 1:
        return "ALIVE"
    flood_fill(m, len(m) - 2, len(m[0]) - 1, 0, 3)
    for r, row in enumerate(m):
        for c, value in enumerate(row):
            if value == 2:
                across = {at(m, r, c - 1), at(m, r, c + 1)}
                along = {at(m, r - 1, c), at(m, r + 1, c)}
                if across == {1, 3} or along == {1, 3}:
                    return "DEAD"
    return "STUCK"

with open("maze.txt") as a, open("answer-maze.txt", "w") as b:
    numbers = [[0 if ch == " " else 2 if ch == "M" else -1 for ch in ln.rstrip("\n")] for ln in a]
    print(judge(numbers), file=b)
