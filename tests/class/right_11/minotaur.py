### Date: Oct 13, 2024
###   - Student 11 (s011)
###   - Student 72 (s072)
from turtle import *

def square(x, y, size, colour):
    up()
    goto(x, y)
    down()
    fillcolor(colour)
    begin_fill()
    for side in range(4):
        forward(size)
        right(90)
    end_fill()

def draw_maze(matrix):
    speed(0)
    tracer(False)
    hideturtle()
    size = 500 / max(len(matrix), len(matrix[0]))
    for i, line in enumerate(matrix):
        for j, v in enumerate(line):
            if v != 0:
                square(j * size - 250, 250 - i * size, size, "red" if v == 2 else "gray")
    update()
    exitonclick()

def flood_fill(matrix, row, column, source, dest):
    todo = {(row, column)}
    while todo:
        i, j = todo.pop()
        matrix[i][j] = dest
        for p, q in (i, j+1), (i, j-1), (i+1, j), (i-1, j):
            if -1 < p < len(matrix) and -1 < q < len(matrix[0]) and matrix[p][q] == source:
                todo.add((p, q))

maze = []
with open("maze.txt") as source_file:
    for line in source_file:
        maze.append([(c == "M") * 2 - (c == "#") for c in line if c != "\n"])

draw_maze(maze)     # click on the picture to go on

flood_fill(maze, 1, 0, 0, 1)
status = "ALIVE"
if maze[-2][-1] != 1:
    flood_fill(maze, 1, 0, 1, 2)
    flood_fill(maze, 1, 0, 2, 0)
    flood_fill(maze, 1, 0, 0, 1)
    status = "DEAD"
    if maze[-2][-1] != 1:
        status = "STUCK"
with open("answer-maze.txt", "w") as target:
    target.write(status + "\n")
