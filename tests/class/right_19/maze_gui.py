### Date: 16 October 2024
###   - Student 19 (s019)
import tkinter
from tkinter import messagebox


class App(tkinter.Tk):
    def __init__(self, rows):
        super().__init__()
        self.title("Labyrinth")
        self.rows = rows
        tkinter.Label(self, text="\n".join(rows), font=("Courier", 8)).pack()
        tkinter.Button(self, text="Quit", command=self.destroy).pack()


def region(free, start):
    inside = {start} & free
    rim = set(inside)
    while rim:
        rim = {p + d for p in rim for d in (1, -1, 1j, -1j)} & free
        rim -= inside
        inside |= rim
    return inside


def where(rows, letters):
    # positions are complex numbers, x + y*j
    return {complex(x, y) for y, row in enumerate(rows) for x, ch in enumerate(row) if ch in letters}


rows = open("maze.txt").read().splitlines()
app = App(rows)
goal = complex(len(rows[0]) - 1, len(rows) - 2)
if goal in region(where(rows, " "), 1j):
    ending = "ALIVE"
elif goal in region(where(rows, " M"), 1j):
    ending = "DEAD"
else:
    ending = "STUCK"

with open("answer-maze.txt", "w") as out:
    print(ending, file=out)
messagebox.showinfo("Result", f"Theseus is {ending.lower()}")
app.mainloop()
