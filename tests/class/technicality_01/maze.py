### Date: 14/10/2024
###   - Student 49 (s049)

def flood_fill(matrix, row, column, source, dest):
    remaining = [(row, column)]
    while remaining:
        r, c = remaining.pop()
        if r >= 0 and c >= 0 and r < len(matrix) and c < len(matrix[0]):
            if matrix[r][c] == source:
                matrix[r][c] = dest
                remaining += [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]

def open_maze(monster):
    codes = {" ": 0, "#": -1, "M": monster}
    rows = open("maze.txt").read().splitlines()
    return [[codes[x] for x in r] for r in rows]

m1 = open_maze(2)
m2 = open_maze(0)
flood_fill(m1, 1, 0, 0, 1)
flood_fill(m2, 1, 0, 0, 1)

if m1[-2][-1] == 1:
    result = "alive"
elif m2[-2][-1] == 1:
    result = "dead"
else:
    result = "stuck"

with open("answer-maze.txt", "w") as f:
    print(result, file=f)
