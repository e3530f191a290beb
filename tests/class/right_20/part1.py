### Date: 15/10/2024
###   - Student 20 (s020)
###   - Student 73 (s073)
import Queue

def flood_fill(matrix, row, column, source, dest):
    q = Queue.Queue()
    q.put((row, column))
    matrix[row][column] = dest
    while not q.empty():
        (a, b) = q.get()
        for k in xrange(4):
            x = a + [0, 0, 1, -1][k]
            y = b + [1, -1, 0, 0][k]
            if x >= 0 and y >= 0 and x < n and y < m and matrix[x][y] == source:
                matrix[x][y] = dest
                q.put((x, y))

L = open("maze.txt").read().splitlines()
n = len(L)
m = len(L[0])
T = [[0] * m for i in xrange(n)]
for i in xrange(n * m):
    if L[i / m][i % m] == "#": T[i / m][i % m] = -1
    if L[i / m][i % m] == "M": T[i / m][i % m] = 2

flood_fill(T, 1, 0, 0, 1)
if T[n-2][m-1] == 1:
    s = "ALIVE"
else:
    flood_fill(T, 1, 0, 1, 2)
    flood_fill(T, 1, 0, 2, 3)
    flood_fill(T, 1, 0, 3, 0)
    flood_fill(T, 1, 0, 0, 1)
    s = T[n-2][m-1] == 1 and "DEAD" or "STUCK"
print s
F = open("answer-maze.txt", "w")
F.write(s)
F.close()
