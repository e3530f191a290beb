### Date: 2024/10/14
###   - Student 08 (s008)
# works on the lab computers (2.7) and on my laptop (3.x)
from __future__ import print_function
try:
    import Tkinter as tk
except ImportError:
    import tkinter as tk
try:
    range = xrange
except NameError:
    pass

def flood_fill(matrix, row, column, source, dest):
    st = [(row, column)]
    while st:
        r, c = st.pop()
        if matrix[r][c] == source:
            matrix[r][c] = dest
            if r: st.append((r - 1, c))
            if c: st.append((r, c - 1))
            if r + 1 < len(matrix): st.append((r + 1, c))
            if c + 1 < len(matrix[r]): st.append((r, c + 1))

def show(matrix, title):
    root = tk.Tk()
    root.title(title)
    cv = tk.Canvas(root, width=6 * len(matrix[0]), height=6 * len(matrix))
    cv.pack()
    colours = {-1: "black", 0: "white", 1: "sky blue", 2: "red"}
    for r in range(len(matrix)):
        for c in range(len(matrix[r])):
            cv.create_rectangle(6*c, 6*r, 6*c+6, 6*r+6, fill=colours[matrix[r][c]], width=0)
    root.mainloop()

with open("maze.txt") as f:
    lines = f.read().splitlines()
real = [[{"#": -1, "M": 2}.get(x, 0) for x in ln] for ln in lines]
empty = [[-1 if x == "#" else 0 for x in ln] for ln in lines]
flood_fill(real, 1, 0, 0, 1)
flood_fill(empty, 1, 0, 0, 1)
score = (real[-2][-1] == 1) + (empty[-2][-1] == 1)
word = ["STUCK", "DEAD", "ALIVE"][score]
with open("answer-maze.txt", "w") as f:
    print(word, file=f)
show(real, word)
