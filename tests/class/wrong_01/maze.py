### Date: 15/10/2024
###   - Student 25 (s025)

def read_matrix(filename):
    result = []
    for line in open(filename):
        line = line.strip()
        result.append([-1 if c == "#" else 2 if c == "M" else 0 for c in line])
    # some rows came out short so I fill them up
    longest = max(len(r) for r in result)
    for r in result:
        while len(r) < longest:
            r.append(0)
    return result

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    work = [(row, column)]
    while work:
        i, j = work.pop()
        for y, x in [(i+1, j), (i-1, j), (i, j+1), (i, j-1)]:
            if 0 <= y < len(matrix) and 0 <= x < len(matrix[0]) and matrix[y][x] == source:
                matrix[y][x] = dest
                work.append((y, x))

grid = read_matrix("maze.txt")
with open("answer-maze.txt", "w") as out:
    flood_fill(grid, 1, 0, 0, 1)
    if grid[-2][-1] == 1:
        print("ALIVE", file=out)
    else:
        flood_fill(grid, 1, 0, 1, 2)
        flood_fill(grid, 1, 0, 2, 0)
        flood_fill(grid, 1, 0, 0, 1)
        print("DEAD" if grid[-2][-1] == 1 else "STUCK", file=out)
