import turtle


class Pen(turtle.Turtle):
    def __init__(self, size):
        turtle.Turtle.__init__(self)
        super(Pen, self).__init__(shape="arrow")
        self.size = size

    def square(self):
        self.forward(self.size)
        return self.size


assert Pen(7).square() == 7
