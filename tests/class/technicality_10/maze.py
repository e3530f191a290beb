### Date: 16/10/2024
###   - Student 58 (s058)

def flood_fill(matrix, row, column, source, dest):
    width = len(matrix[0])
    matrix[row][column] = dest
    st = [(row, column)]
    while st:
        r, c = st.pop()
        nxt = [(r - 1, c), (r + 1, c)]     # top and bottom are always wall
        if c > 0:
            nxt.append((r, c - 1))
        if c < width - 1:
            nxt.append((r, c + 1))
        for y, x in nxt:
            if matrix[y][x] == source:
                matrix[y][x] = dest
                st.append((y, x))

rows = open("maze.txt").read().splitlines()
a = [[0 if ch == " " else -1 for ch in r] for r in rows]
b = [[-1 if ch == "#" else 0 for ch in r] for r in rows]
flood_fill(a, 1, 0, 0, 1)
flood_fill(b, 1, 0, 0, 1)

with open("answer-maze.txt", "w") as f:
    if b[-2][-1] == 0:
        print("STUCK", file=f)
    elif a[-2][-1] == 1:
        print("ALIVE", file=f)
    else:
        print("DEAD", file=f)
