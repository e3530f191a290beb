from turtle import *
import turtle

x, y = position()
turtle.Screen().setup(9, 9)
done()
