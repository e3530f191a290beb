### Date: 16/10/2024
###   - Student 31 (s031)
import string

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    stack = [(row, column)]
    while stack:
        r, c = stack.pop()
        # right
        if c+1 < len(matrix[0]) and matrix[r][c+1] == source:
            matrix[r][c+1] = dest
            stack.append((r, c+1))
        # left
        if c-1 >= 0 and matrix[r][c-1] == source:
            matrix[r][c-1] = dest
            stack.append((r, c-1))
        # down
        if r+1 < len(matrix) and matrix[r+1][c] == source:
            matrix[r+1][c] = dest
            stack.append((r+1, c))
        # up
        if r-1 >= 0 and matrix[r-1][c] == source:
            matrix[r-1][c] = dest
            stack.append((r, c))

def test(txt):
    a = [[string.find(" _M", k) for k in l] for l in txt.splitlines()]
    flood_fill(a, 1, 0, 0, 1)
    return a[-2][-1] == 1

txt = open("maze.txt").read()
if test(txt): w = "ALIVE"
elif test(string.replace(txt, "M", " ")): w = "DEAD"
else: w = "STUCK"
print w
open("answer-maze.txt", "w").write(w + "\n")
