### Date: October 15th
###   - Student 02 (s002)
###   - Student 71 (s071)
import turtle

VALUES = {'#': -1, ' ': 0, 'M': 2}

def read_maze():
	return [[VALUES[x] for x in l] for l in open('maze.txt').read().splitlines() if l]

def flood_fill(matrix, row, column, source, dest):
	todo = [[row, column]]
	while todo != []:
		i, j = todo.pop(0)
		if i < 0 or j < 0 or i >= H or j >= W:
			continue
		if matrix[i][j] != source:
			continue
		matrix[i][j] = dest
		todo += [[i+1, j], [i-1, j], [i, j+1], [i, j-1]]

def draw(matrix):
	turtle.tracer(0, 0)
	turtle.penup()
	side = 600 / max(W, H)
	for i in xrange(H):
		for j in xrange(W):
			if matrix[i][j] == -1:
				turtle.goto(j*side - 300, 300 - i*side)
				turtle.dot(side, 'black')
	turtle.update()
	turtle.done()

first = read_maze()
H = len(first)
W = len(first[0])
second = [[min(v, 0) for v in line] for line in first]   # no minotaur in this one
flood_fill(first, 1, 0, 0, 1)
flood_fill(second, 1, 0, 0, 1)
result = 'STUCK'
if second[H-2][W-1] == 1:
	result = 'DEAD'
if first[H-2][W-1] == 1:
	result = 'ALIVE'
print "Theseus is", result
f = open('answer-maze.txt', 'w')
print >>f, result
f.close()
draw(first)
