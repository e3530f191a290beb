### Date: 14 oct
###   - Student 26 (s026)

lines = open("maze.txt").readlines()
N = len(lines)
print "size of the maze:", N

def build(m_value):
    t = []
    for i in xrange(N):
        t.append([])
        for j in xrange(N):
            if lines[i][j] == " ":
                t[i].append(0)
            elif lines[i][j] == "M":
                t[i].append(m_value)
            else:
                t[i].append(-1)
    return t

def flood_fill(matrix, row, column, source, dest):
    s = [(row, column)]
    while s:
        i, j = s.pop()
        if 0 <= i < N and 0 <= j < N and matrix[i][j] == source:
            matrix[i][j] = dest
            s += [(i-1, j), (i+1, j), (i, j-1), (i, j+1)]
    return matrix

f = open("answer-maze.txt", "w")
if flood_fill(build(2), 1, 0, 0, 1)[N-2][N-1] == 1:
    f.write("ALIVE\n")
elif flood_fill(build(0), 1, 0, 0, 1)[N-2][N-1] == 1:
    f.write("DEAD\n")
else:
    f.write("STUCK\n")
f.close()
