### Date: 15 Oct
###   - Student 50 (s050)

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    box = [(row, column)]
    while box:
        u, v = box.pop()
        for du, dv in (0, 1), (0, -1), (1, 0), (-1, 0):
            x, y = u + du, v + dv
            if 0 <= x < len(matrix) and 0 <= y < len(matrix[0]) and matrix[x][y] == source:
                matrix[x][y] = dest
                box.append((x, y))

lab = []
for s in open("maze.txt"):
    lab.append([2 * (c == "M") - (c == "#") for c in s.rstrip("\n")])

flood_fill(lab, 1, 0, 0, 1)
how = "ALIVE"
if lab[-2][-1] != 1:
    flood_fill(lab, 1, 0, 1, 2)
    flood_fill(lab, 1, 0, 2, 0)
    flood_fill(lab, 1, 0, 0, 1)
    if lab[-2][-1] == 1:
        how = "DEAD"
    else:
        how = "STUCK"

f = open("answer-maze.txt", "w")
print >>f, "In this maze Theseus ends up %s." % how
f.close()
