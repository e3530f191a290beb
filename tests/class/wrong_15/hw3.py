### Date: Oct 14
###   - Student 39 (s039)

def flood_fill(matrix, row, column, source, dest):
    s = [(row, column)]
    while len(s) > 0:
        y, x = s.pop()
        if y < 0 or x < 0 or y == len(matrix) or x == len(matrix[0]):
            pass
        elif matrix[y][x] == source:
            matrix[y][x] = dest
            s = s + [(y, x+1), (y, x-1), (y+1, x), (y-1, x)]

has_minotaur = False
maze = []
for line in open("maze.txt"):
    cur = []
    for letter in line.rstrip("\n"):
        if letter == "M":
            has_minotaur = True
            cur.append(2)
        else:
            cur.append(-1 if letter == "#" else 0)
    maze.append(cur)

flood_fill(maze, 1, 0, 0, 1)
ans = open("answer-maze.txt", "w")
if maze[-2][-1] == 1:
    print >>ans, "ALIVE"
elif has_minotaur:
    print >>ans, "DEAD"
else:
    print >>ans, "STUCK"
ans.close()
raw_input("Done. Press Enter")
