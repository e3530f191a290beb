### Date: 13/10/24
###   - Student 36 (s036)
import turtle

def flood_fill(matrix, row, column, source, dest):
    visited = set()
    togo = [(row, column)]
    while togo:
        r, c = togo.pop(0)
        name = str(r) + str(c)
        if r < 0 or c < 0 or r >= len(matrix) or c >= len(matrix[0]):
            continue
        if matrix[r][c] != source or name in visited:
            continue
        visited.add(name)
        matrix[r][c] = dest
        togo.extend([(r, c+1), (r+1, c), (r, c-1), (r-1, c)])

def picture(matrix):
    screen = turtle.Screen()
    screen.tracer(0)
    pen = turtle.Turtle()
    pen.penup()
    for r, row in enumerate(matrix):
        for c, v in enumerate(row):
            pen.setposition(8*c - 300, 300 - 8*r)
            pen.dot(8, ["white", "blue", "red", "black"][v])
    screen.mainloop()

S = open("maze.txt").read().splitlines()
P = [[2 if x == "M" else -1 if x == "#" else 0 for x in s] for s in S]
Q = [[-1 if x == "#" else 0 for x in s] for s in S]
flood_fill(P, 1, 0, 0, 1)
flood_fill(Q, 1, 0, 0, 1)
with open("answer-maze.txt", "w") as f:
    print("ALIVE" if P[-2][-1] == 1 else "DEAD" if Q[-2][-1] == 1 else "STUCK", file=f)
picture(P)
