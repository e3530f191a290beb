### Date: 16/10/2024
###   - Student 52 (s052)

WALL = -1
EMPTY = 0
PAINTED = 1
MINO = 2

def flood_fill(matrix, row, column, source, dest):
    line = [(row, column)]
    n = 0
    while n < len(line):
        i, j = line[n]
        n += 1
        if -1 < i < len(matrix) and -1 < j < len(matrix[0]) and matrix[i][j] == source:
            matrix[i][j] = dest
            line.extend([(i-1, j), (i+1, j), (i, j-1), (i, j+1)])

def check(text):
    m = [[WALL if c == '#' else MINO if c == 'M' else EMPTY for c in l] for l in text.splitlines()]
    flood_fill(m, 1, 0, EMPTY, PAINTED)
    return m[-2][-1] == PAINTED

text = open('maze.txt').read()
save = open('answer.txt', 'w')
if check(text):
    save.write('ALIVE\n')
elif check(text.replace('M', ' ')):
    save.write('DEAD\n')
else:
    save.write('STUCK\n')
save.close()
