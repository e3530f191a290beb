from tkinter import *
import tkinter.messagebox, turtle
from tkinter.ttk import Progressbar
from tkinter import ttk

word, steps = StringVar(value="STUCK"), IntVar()
steps.set(steps.get() + 1)
assert (word.get(), steps.get()) == ("STUCK", 1)
ttk.Frame(Tk(), relief=SUNKEN).pack()
tkinter.messagebox.showinfo("Maze")
for column in range(turtle.window_width() // 20):
    pass
