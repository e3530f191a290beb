### Date: 11/10/2024
###   - Student 47 (s047)
import sys

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    front = [(row, column)]
    while front:
        row, column = front.pop(0)
        for r, c in (row, column+1), (row+1, column), (row, column-1), (row-1, column):
            if 0 <= r < len(matrix) and 0 <= c < len(matrix[0]) and matrix[r][c] == source:
                matrix[r][c] = dest
                front.append((r, c))

def report(what):
    print "==>", what
    h = open("answer-maze.txt", "w")
    h.write(what + "\n")
    h.close()
    sys.exit()

M = [list(l) for l in open("maze.txt").read().splitlines()]
for i in xrange(len(M)):
    for j in xrange(len(M[i])):
        if M[i][j] == "M":
            mi, mj = i, j
        M[i][j] = {"#": -1, " ": 0, "M": 2}[M[i][j]]

flood_fill(M, 1, 0, 0, 1)
if M[-2][-1] == 1:
    report("ALIVE")
M[mi][mj] = 1
flood_fill(M, 1, 0, 1, 0)
flood_fill(M, 1, 0, 0, 1)
if M[-2][-1] == 1:
    report("DEAD")
report("STUCK")
