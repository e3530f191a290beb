### Date: 13/10/2024
###   - Student 57 (s057)

def flood_fill(matrix, row, column, source, dest):
    if not 0 <= row < len(matrix):
        return
    if not 0 <= column < len(matrix[0]):
        return
    if matrix[row][column] != source:
        return
    matrix[row][column] = dest
    flood_fill(matrix, row - 1, column, source, dest)
    flood_fill(matrix, row + 1, column, source, dest)
    flood_fill(matrix, row, column - 1, source, dest)
    flood_fill(matrix, row, column + 1, source, dest)

def gets_out(bull):
    grid = []
    for line in open("maze.txt"):
        grid.append([bull if c == "M" else -1 if c == "#" else 0 for c in line.strip("\n")])
    flood_fill(grid, 1, 0, 0, 1)
    return grid[-2][-1] == 1

if gets_out(2):
    word = "ALIVE"
elif gets_out(0):
    word = "DEAD"
else:
    word = "STUCK"
print(word, file=open("answer-maze.txt", "w"))
