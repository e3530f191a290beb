### Date: 14/10/2024
###   - Student 21 (s021)
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))

with open(os.path.join(HERE, "maze.txt")) as handle:
    raw = handle.read()

# one long list; the newlines act as walls between the rows
stride = raw.index("\n") + 1
height = len(raw.splitlines())
entrance = stride
way_out = (height - 2) * stride + stride - 2


def spread(cells, start):
    pending = [start]
    while pending:
        if 0 <= (i := pending.pop()) < len(cells) and cells[i] == " ":
            cells[i] = "."
            pending += [i - 1, i + 1, i - stride, i + stride]
    return cells


careful = spread(list(raw), entrance)
reckless = spread(list(raw.replace("M", " ")), entrance)
print("".join(careful))

sys.stdout = open(os.path.join(HERE, "answer-maze.txt"), "w")
if careful[way_out] == ".":
    print("ALIVE")
elif reckless[way_out] == ".":
    print("DEAD")
else:
    print("STUCK")
