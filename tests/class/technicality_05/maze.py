### Date: 12/10/2024
###   - Student 53 (s053)

#FILENAME = "maze.txt"
#FILENAME = "test1.txt"
FILENAME = "test_big.txt"

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    ring = {(row, column)}
    while ring:
        outer = set()
        for r, c in ring:
            outer |= {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        ring = {(r, c) for r, c in outer
                if 0 <= r < len(matrix) and 0 <= c < len(matrix[0]) and matrix[r][c] == source}
        for r, c in ring:
            matrix[r][c] = dest

with open(FILENAME) as fin:
    world = [["# _M".index(ch) - 1 for ch in ln] for ln in fin.read().splitlines()]

flood_fill(world, 1, 0, 0, 1)
safe = world[-2][-1] == 1
flood_fill(world, 1, 0, 1, 2)
flood_fill(world, 1, 0, 2, 0)
flood_fill(world, 1, 0, 0, 1)
possible = world[-2][-1] == 1

with open("answer-maze.txt", "w") as fout:
    print("ALIVE" if safe else "DEAD" if possible else "STUCK", file=fout)
