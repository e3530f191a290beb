### Date: 11/10/2024
###   - Student 62 (s062)
import sys
sys.setrecursionlimit(1200)   # 1000 was not enough for my test

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    for r, c in [(row, column+1), (row+1, column), (row, column-1), (row-1, column)]:
        if r >= 0 and c >= 0 and r < len(matrix) and c < len(matrix[0]):
            if matrix[r][c] == source:
                flood_fill(matrix, r, c, source, dest)

x = []
for l in open("maze.txt").read().splitlines():
    x.append(map({"#": -1, " ": 0, "M": 2}.get, l))

flood_fill(x, 1, 0, 0, 1)
if x[-2][-1] == 1:
    print "ALIVE"
else:
    flood_fill(x, 1, 0, 1, 2)
    flood_fill(x, 1, 0, 2, 0)
    flood_fill(x, 1, 0, 0, 1)
    if x[-2][-1] == 1:
        print "DEAD"
    else:
        print "STUCK"
