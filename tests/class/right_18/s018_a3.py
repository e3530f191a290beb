### Date: 12/10/2024
###   - Student 18 (s018)
import sys
if sys.version_info[0] < 3:
    input = raw_input

def flood_fill(matrix, row, column, source, dest):
    # sweeping like in the handout, but only around the fresh paint
    h, w = len(matrix), len(matrix[0])
    matrix[row][column] = dest
    fresh = [(row, column)]
    sweeps = 0
    while fresh:
        candidates = set()
        for i, j in fresh:
            candidates.update([(max(i-1, 0), j), (min(i+1, h-1), j), (i, max(j-1, 0)), (i, min(j+1, w-1))])
        fresh = []
        for i, j in sorted(candidates):
            if matrix[i][j] == source:
                matrix[i][j] = dest
                fresh.append((i, j))
        sweeps += 1
    sys.stdout.write("%d -> %d took %d sweeps\n" % (source, dest, sweeps))

input("Put maze.txt in this folder and press Enter ")
mat = []
for ln in open("maze.txt"):
    ln = ln.rstrip("\r\n")
    if ln:
        mat.append([int(x) for x in " ".join(ln.replace(" ", "0")).replace("#", "-1").replace("M", "2").split()])

ans = None
flood_fill(mat, 1, 0, 0, 1)
if mat[-2][-1] == 1:
    ans = "ALIVE"
if ans is None:
    flood_fill(mat, 1, 0, 1, 2)
    flood_fill(mat, 1, 0, 2, 0)
    flood_fill(mat, 1, 0, 0, 1)
    ans = {True: "DEAD", False: "STUCK"}[mat[-2][-1] == 1]
fo = open("answer-maze.txt", "w")
fo.write(ans + "\n")
fo.close()
