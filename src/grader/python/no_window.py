"""Replaces turtle and Tkinter while a program is graded. It accepts every call, opens no window and never waits.

Python 2 imports this too, so its type annotations are comments.
"""

import os
import sys
import traceback

MYPY = False
if MYPY:
    from typing import Any, Callable, Iterator  # noqa: F401

_NAMES = """
ALL BOTH BOTTOM Button CENTER DISABLED E END Entry Frame IntVar LEFT Label Menu N NE NORMAL NW PhotoImage RIGHT S SE SW
Scale Scrollbar StringVar TOP Text Toplevel W X Y YES
ACTIVE ARC BEVEL BROWSE BUTT CHORD CURRENT EW EXTENDED FALSE FIRST FLAT GROOVE HIDDEN HORIZONTAL INSERT LAST MITER
MULTIPLE NO NONE NS NSEW PIESLICE PROJECTING RAISED RIDGE ROUND SINGLE SOLID SUNKEN TRUE VERTICAL WORD
BitmapImage BooleanVar Checkbutton Combobox DoubleVar Font LabelFrame Listbox Menubutton Message Notebook OptionMenu
PanedWindow Progressbar Radiobutton ScrolledText Separator Spinbox Style showerror showinfo showwarning
Canvas Pen RawPen RawTurtle Screen Shape Tk Turtle TurtleScreen Vec2D addshape back backward begin_fill begin_poly
bgcolor bgpic bk bye circle clear clearscreen clearstamp clearstamps clone color colormode degrees delay distance done
dot down end_fill end_poly exitonclick fd fill fillcolor filling forward get_poly getcanvas getpen getscreen getshapes
getturtle goto heading hideturtle home ht isdown isvisible left listen lt mainloop mode numinput onclick ondrag onkey
onkeypress onkeyrelease onrelease onscreenclick ontimer pd pen pencolor pendown pensize penup pos position pu radians
register_shape reset resetscreen resizemode right rt screensize seth setheading setpos setposition setundobuffer setup
setworldcoordinates setx sety shape shapesize showturtle speed st stamp teleport textinput tilt tiltangle title towards
tracer turtles turtlesize undo up update width window_height window_width write xcor ycor
"""
_SUBMODULES = "colorchooser constants filedialog font messagebox scrolledtext simpledialog ttk"
# The numeric value of every result. It is about a window's width, so that a size computed from it is not 0.
_NUMBER = 600
_ANSWER = os.path.abspath("answer-maze.txt")
_TIMERS = ("after", "after_idle", "ontimer")
_LOOPS = ("mainloop", "done", "exitonclick")
_BINDINGS = ("bind", "onclick", "onkey", "onkeypress", "onscreenclick")
# These limits end an animation that keeps setting timers.
_MAX_TIMERS, _MAX_SECONDS = 200000, 5
# Clicks are simulated only when a program that never called its solver is retried.
_SIMULATES_CLICKS = "never-called" in os.environ.get("MAZEWRIGHT_TECHNICALITIES", "")
_timers = []  # type: list[Callable[[], Any]]
_clicks = []  # type: list[Callable[[], Any]]


def _is_students_function(value):
    # type: (Any) -> bool
    return callable(value) and not isinstance(value, _Anything)


def _set_timer(*args, **kwargs):
    # type: (Any, Any) -> int
    given = list(args) + list(kwargs.values())
    for index, function in enumerate(given):
        if _is_students_function(function):
            # Tkinter takes the delay first and arguments last; turtle takes only a delay after the function.
            arguments = args[index + 1 :] if index else ()
            _timers.append(lambda: function(*arguments))
            break
    return len(_timers)


def _bind(*args, **kwargs):
    # type: (Any, Any) -> None
    for function in filter(_is_students_function, list(args) + list(kwargs.values())):
        _add_click(function)


def _add_click(function):
    # type: (Any) -> None
    if _SIMULATES_CLICKS and hasattr(function, "__code__"):
        arity = function.__code__.co_argcount - hasattr(function, "__self__") - len(function.__defaults__ or ())
        _clicks.append(lambda: function(*[_module] * arity))


def _processor_time():
    # type: () -> float
    return sum(os.times()[:2])


def _main_loop(*args, **kwargs):
    # type: (Any, Any) -> None
    """Calls the pending timers and click handlers without delay, until the program has written its answer."""
    deadline = _processor_time() + _MAX_SECONDS
    for _ in range(_MAX_TIMERS):
        has_answered = os.path.exists(_ANSWER) and os.path.getsize(_ANSWER)
        if has_answered or not (_timers or _clicks) or _processor_time() > deadline:
            break
        try:
            (_timers or _clicks).pop(0)()
        except Exception:
            traceback.print_exc()


class _Anything(int):
    """A value that can be called, subclassed, asked for any attribute, used as a number or unpacked as a position."""

    __all__ = _NAMES.split()

    def __new__(cls, *args, **kwargs):
        # type: (Any, Any) -> Any
        """Returns a new value. For `class Pen(Turtle)` it gets a name, bases and a body, and returns a real class."""
        if len(args) == 3 and isinstance(args[1], tuple) and isinstance(args[2], dict):
            return type(args[0], (cls,), args[2])
        _add_click(kwargs.get("command"))
        return int.__new__(cls, _NUMBER)

    def __init__(self, *args, **kwargs):
        # type: (Any, Any) -> None
        pass

    def __setitem__(self, index, value):
        # type: (Any, Any) -> None
        pass

    def __call__(self, *args, **kwargs):
        # type: (Any, Any) -> _Anything
        _add_click(kwargs.get("command"))
        return self

    def __getattr__(self, name):
        # type: (str) -> Any
        if name.startswith("_"):
            raise AttributeError(name)
        for names, function in [(_TIMERS, _set_timer), (_LOOPS, _main_loop), (_BINDINGS, _bind)]:
            if name in names:
                return function
        return self

    def __getitem__(self, index):
        # type: (int) -> _Anything
        return self

    def __iter__(self):
        # type: () -> Iterator[_Anything]
        return iter((self, self))


class _Variable(_Anything):
    """A Tkinter variable. It really stores its value, because the program may have no other copy."""

    value = 0  # type: Any

    def __init__(self, master=None, value=None, name=None):
        # type: (Any, Any, Any) -> None
        if value is not None:
            self.value = value

    def get(self):
        # type: () -> Any
        return self.value

    def set(self, value):
        # type: (Any) -> None
        self.value = value


class _StringVariable(_Variable):
    value = ""

    def get(self):
        # type: () -> str
        return "%s" % (self.value,)


_module = _Anything()  # type: Any
_module.Variable = _module.BooleanVar = _module.DoubleVar = _module.IntVar = _Variable
_module.StringVar = _StringVariable
# Python 2 clears a module's globals once nothing refers to it, so keep a reference.
_module.kept = sys.modules[__name__]
_module.__path__ = []
sys.modules[__name__] = _module
for _name in _SUBMODULES.split():
    sys.modules[__name__ + "." + _name] = _module
