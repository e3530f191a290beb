### Date: 15/10/2024
###   - Student 45 (s045)

def flood_fill(matrix, row, column, source, dest):
    pending = [[row, column]]
    while pending:
        [r, c] = pending.pop()
        if r < 0 or r > len(matrix) - 1 or c < 0 or c > len(matrix[0]) - 1:
            continue
        if matrix[r][c] == source:
            matrix[r][c] = dest
            for move in (-1, 1):
                pending.append([r + move, c])
                pending.append([r, c + move])

original = []
for textline in open("maze.txt").read().splitlines():
    original.append([-1 if t == "#" else (2 if t == "M" else 0) for t in textline])

backup = original.copy()      # keep one for the second try
flood_fill(original, 1, 0, 0, 1)

if original[-2][-1] == 1:
    conclusion = "ALIVE"
else:
    for row in backup:
        for i in range(len(row)):
            if row[i] == 2:
                row[i] = 0
    flood_fill(backup, 1, 0, 0, 1)
    if backup[-2][-1] == 1:
        conclusion = "DEAD"
    else:
        conclusion = "STUCK"

output = open("answer-maze.txt", "w")
output.write(conclusion + "\n")
output.close()
