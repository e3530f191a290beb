### Date: 14.10.2024
###   - Student 12 (s012)
import turtle

t = turtle.Turtle()
t.speed(0)
t.penup()
t.shape('square')
y = 0
for l in open('maze.txt'):
    for x in xrange(len(l)):
        if l[x] in '#M':
            t.color('red' if l[x] == 'M' else 'black')
            t.goto(20*x - 200, 200 - 20*y)
            t.stamp()
    y += 1
print 'close the window to finish'
turtle.mainloop()
