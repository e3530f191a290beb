### Date: 15/10/2024
###   - Student 20 (s020)
###   - Student 73 (s073)
# advanced: verdict, then how many steps the shortest route takes

L = open("maze.txt").read().splitlines()
n = len(L)
m = len(L[0])

def steps(ok):
    D = [[-1] * m for i in xrange(n)]
    D[1][0] = 0
    Q = [(1, 0)]
    while Q:
        a, b = Q.pop(0)
        for x, y in (a, b+1), (a, b-1), (a+1, b), (a-1, b):
            if 0 <= x < n and 0 <= y < m and D[x][y] < 0 and L[x][y] in ok:
                D[x][y] = D[a][b] + 1
                Q.append((x, y))
    return D[n-2][m-1]

F = open("answer-maze.txt", "w")
if steps(" ") >= 0:
    print >>F, "ALIVE", steps(" ")
elif steps(" M") >= 0:
    print >>F, "DEAD", steps(" M")
else:
    print >>F, "STUCK"
F.close()
