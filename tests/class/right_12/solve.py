### Date: 14.10.2024
###   - Student 12 (s012)
# the picture is in draw.py

def flood_fill(matrix, row, column, source, dest):
    # paints a whole piece of a row at once, then looks above and below
    seeds = [(row, column)]
    while len(seeds) <> 0:
        y, x = seeds.pop()
        line = matrix[y]
        if line[x] <> source:
            continue
        while x > 0 and line[x-1] == source:
            x -= 1
        while x < len(line) and line[x] == source:
            line[x] = dest
            if y > 0:
                seeds.append((y-1, x))
            if y < len(matrix)-1:
                seeds.append((y+1, x))
            x += 1

def way_out(text):
    m = []
    for l in text.splitlines():
        m.append([{' ': 0, '#': -1, 'M': 2}[k] for k in l])
    flood_fill(m, 1, 0, 0, 1)
    return m[-2][-1] == 1

try:
    data = open('maze.txt', 'rU').read()
except IOError, e:
    print 'cannot open the maze:', e
    raise SystemExit(1)

g = open('answer-maze.txt', 'w')
if not way_out(data.replace('M', ' ')):
    g.write('STUCK\n')
elif not way_out(data):
    g.write('DEAD\n')
else:
    g.write('ALIVE\n')
g.close()
