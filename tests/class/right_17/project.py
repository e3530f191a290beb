"""
Assignment 3 - maze
Student 17 (s017)
"""
import copy
import os

INPUT = "maze.txt"
OUTPUT = "answer-" + INPUT


def flood_fill(matrix, row, column, source, dest):
    """Walk like Theseus with a thread: go on if you can, else go back."""
    matrix[row][column] = dest
    thread = [(row, column)]
    while thread:
        r, c = thread[-1]
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            try:
                if min(y, x) >= 0 and matrix[y][x] == source:
                    matrix[y][x] = dest
                    thread.append((y, x))
                    break
            except IndexError:
                pass
        else:
            thread.pop()


def escapes(matrix):
    work = copy.deepcopy(matrix)
    flood_fill(work, 1, 0, 0, 1)
    return work[-2][-1] == 1


assert escapes([[-1, -1, -1], [0, 0, 0], [-1, -1, -1]])
assert not escapes([[-1, -1, -1], [0, 2, 0], [-1, -1, -1]])

if not os.path.exists(INPUT):
    print("No maze found!")
    quit()
if os.path.exists(OUTPUT):
    os.remove(OUTPUT)

maze = [[dict(zip("# M", (-1, 0, 2)))[s] for s in line[:-1]] for line in open(INPUT)]
tame = [[0 if n == 2 else n for n in line] for line in maze]
with open(OUTPUT, "a") as answer:
    answer.write("ALIVE" if escapes(maze) else "DEAD" if escapes(tame) else "STUCK")
    answer.write("\n")
