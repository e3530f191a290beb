### Date: 13 Oct 2024
###   - Student 64 (s064)

def find_door(matrix, col):
    # the first opening in that side wall
    for r in range(len(matrix)):
        if matrix[r][col] != -1:
            return r

def flood_fill(matrix, row, column, source, dest):
    wet = [(row, column)]
    matrix[row][column] = dest
    for r, c in wet:
        for p, q in ((r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)):
            if 0 <= p < len(matrix) and 0 <= q < len(matrix[0]) and matrix[p][q] == source:
                matrix[p][q] = dest
                wet.append((p, q))

with open("maze.txt") as f:
    mat = [[-1 if s == "#" else 2 if s == "M" else 0 for s in t] for t in f.read().splitlines()]
way_in = find_door(mat, 0)
way_out = find_door(mat, -1)
print(f"in at row {way_in}, out at row {way_out}")

flood_fill(mat, way_in, 0, 0, 1)
if mat[way_out][-1] == 1:
    fate = "ALIVE"
else:
    for s, d in (1, 2), (2, 0), (0, 1):
        flood_fill(mat, way_in, 0, s, d)
    fate = "DEAD" if mat[way_out][-1] == 1 else "STUCK"
with open("answer-maze.txt", "w") as f:
    f.write(fate + "\n")
