### Date: 15/10/2024
###   - Student 41 (s041)
###   - Student 74 (s074)
from __future__ import print_function

def around(m, r, c):
    for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
        if 0 <= y < len(m) and 0 <= x < len(m[0]):
            yield y, x

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    bag = [(row, column)]
    while bag:
        for y, x in around(matrix, *bag.pop()):
            if matrix[y][x] == source:
                matrix[y][x] = dest
                bag.append((y, x))

def paint_touches_minotaur(m):
    for r in range(len(m)):
        if 2 in m[r]:
            return any(m[y][x] == 1 for y, x in around(m, r, m[r].index(2)))
    return False

m = [[{'#': -1, 'M': 2, ' ': 0}[k] for k in s] for s in open('maze.txt').read().splitlines()]
flood_fill(m, 1, 0, 0, 1)
if m[-2][-1] == 1:
    v = 'ALIVE'
elif paint_touches_minotaur(m):
    v = 'DEAD'      # he is what stopped the paint
else:
    v = 'STUCK'
print('verdict:', v)
with open('answer-maze.txt', 'w') as f:
    f.write(v + '\n')
