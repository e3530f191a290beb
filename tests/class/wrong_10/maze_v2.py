### Date: 10/15/24
###   - Student 34 (s034)

def flood_fill(matrix, row, column, source, dest):
    H = len(matrix)
    W = len(matrix[0])
    matrix[row][column] = dest
    for sweep in range(max(W, H)):
        for r in range(H):
            changed = False
            for c in range(W):
                if matrix[r][c] != source:
                    continue
                up = r > 0 and matrix[r-1][c] == dest
                down = r < H-1 and matrix[r+1][c] == dest
                left = c > 0 and matrix[r][c-1] == dest
                right = c < W-1 and matrix[r][c+1] == dest
                if up or down or left or right:
                    matrix[r][c] = dest
                    changed = True
        if not changed:
            break       # faster: stop when nothing happens any more

def getMaze(mino):
    maze = []
    for text in open("maze.txt").read().splitlines():
        maze.append([mino if t == "M" else -1 if t == "#" else 0 for t in text])
    return maze

one = getMaze(2)
two = getMaze(0)
flood_fill(one, 1, 0, 0, 1)
flood_fill(two, 1, 0, 0, 1)
file = open("answer-maze.txt", "w")
if one[-2][-1] == 1:
    file.write("ALIVE")
elif two[-2][-1] == 1:
    file.write("DEAD")
else:
    file.write("STUCK")
file.close()
