### Date: 12-10-2024
###   - Student 43 (s043)

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    L = [(row, column)]
    while L:
        i, j = L.pop()
        for p, q in [(i, j+1), (i+1, j), (i, j-1), (i-1, j)]:
            if p >= 0 and q >= 0 and p < nl and q < nc and matrix[p][q] == source:
                matrix[p][q] = dest
                L.append((p, q))

tab = []
mino = None
for i, s in enumerate(open("maze.txt").read().splitlines()):
    tab.append([-1 if x == "#" else 0 for x in s])
    if "M" in s:
        mino = (i, s.find("M"))
        tab[i][mino[1]] = 2
nl = len(tab)
nc = len(tab[0])

flood_fill(tab, 1, 0, 0, 1)
r = "STUCK"
if tab[nl-2][nc-1] == 1:
    r = "ALIVE"
elif mino != None:
    # pour again from the minotaur, if that gets out he was guarding the exit
    print "second pour from", mino
    flood_fill(tab, mino[0], mino[1], 0, 1)
    if tab[nl-2][nc-1] == 1:
        r = "DEAD"

fd = open("answer-maze.txt", "w")
fd.write(r + "\n")
fd.close()
