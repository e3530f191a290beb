### Date: 13/10/2024
###   - Student 22 (s022)
from Tkinter import *

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    lst = [(row, column)]
    count = 0
    while lst:
        r, c = lst[0]
        del lst[0]
        count += 1
        for (y, x) in filter(lambda (y, x): 0 <= y < rows and 0 <= x < cols,
                             [(r-1, c), (r, c-1), (r+1, c), (r, c+1)]):
            if matrix[y][x] == source:
                matrix[y][x] = dest
                lst.append((y, x))
    print "painted", count, "cells with", dest

src = open("maze.txt").read().splitlines()
rows, cols = len(src), len(src[0])
mz = [[-1 if k == "#" else 0 if k == " " else 2 for k in s] for s in src]

win = Tk()
z = max(2, 500 / max(rows, cols))
can = Canvas(win, width=cols*z, height=rows*z, bg="white")
can.pack(side=TOP, fill=BOTH)
for r in xrange(rows):
    for c in xrange(cols):
        if mz[r][c]:
            can.create_rectangle(c*z, r*z, c*z+z, r*z+z, fill=mz[r][c] == 2 and "red" or "black")
win.mainloop()

flood_fill(mz, 1, 0, 0, 1)
word = "ALIVE"
if mz[rows-2][cols-1] != 1:
    mz = [[v if v < 0 else 0 for v in s] for s in mz]
    flood_fill(mz, 1, 0, 0, 1)
    word = "DEAD" if mz[rows-2][cols-1] == 1 else "STUCK"
res = open("answer-maze.txt", "w")
res.writelines([word, "\n"])
res.close()
