#!/usr/bin/python
### Date: 11/10/2024
###   - Student 07 (s007)
import sys

def finish(word):
    o = file("answer-maze.txt", "w")
    o.write("%s\n" % word)
    o.close()
    print "wrote", word
    raw_input("Press Enter to close the window")
    sys.exit(0)

def flood_fill(matrix, row, column, source, dest):
    w = len(matrix[0])
    matrix[row][column] = dest
    pile = [row * w + column]
    while pile:
        n = pile.pop()
        r = n / w
        c = n % w
        near = []
        if r > 0: near.append(n - w)
        if r < len(matrix) - 1: near.append(n + w)
        if c > 0: near.append(n - 1)
        if c < w - 1: near.append(n + 1)
        for k in near:
            if matrix[k / w][k % w] == source:
                matrix[k / w][k % w] = dest
                pile.append(k)

maze = []
for s in file("maze.txt"):
    maze.append(map(lambda ch: "# .M".index(ch) - 1, s.strip("\r\n")))

flood_fill(maze, 1, 0, 0, 1)
if maze[len(maze)-2][-1] == 1:
    finish("ALIVE")
for old, new in (1, 2), (2, 0), (0, 1):
    flood_fill(maze, 1, 0, old, new)
if maze[len(maze)-2][-1] == 1:
    finish("DEAD")
finish("STUCK")
