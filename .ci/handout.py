### Date: 1 January
###   - Test Student (t1)
# The handout's method, written so that Python 2 and 3 both run it. The tests make wrong programs from it.


def flood_fill(matrix, row, column, source, dest):
    height, width = len(matrix), len(matrix[0])
    matrix[row][column] = dest
    for _ in range(max(width, height)):
        for r in range(height):
            for c in range(width):
                if matrix[r][c] == source:
                    for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                        if 0 <= y < height and 0 <= x < width and matrix[y][x] == dest:
                            matrix[r][c] = dest


def solve(matrix):
    flood_fill(matrix, 1, 0, 0, 1)
    if matrix[-2][-1] == 1:
        return "ALIVE"
    for source, dest in [(1, 2), (2, 0), (0, 1)]:
        flood_fill(matrix, 1, 0, source, dest)
    return "DEAD" if matrix[-2][-1] == 1 else "STUCK"


maze = [[{"#": -1, " ": 0, "M": 2}[c] for c in line.rstrip("\n")] for line in open("maze.txt")]
with open("answer-maze.txt", "w") as answer:
    answer.write(solve(maze) + "\n")
