### Date: 14/10/2024
### Team:
###   - Student 01 (s001)

def load(name):
    matrix = []
    f = open(name)
    for line in f:
        row = []
        for ch in line:
            if ch == '#':
                row.append(-1)
            elif ch == ' ':
                row.append(0)
            elif ch == 'M':
                row.append(2)
        if len(row) > 0:
            matrix.append(row)
    f.close()
    return matrix

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    stack = [(row, column)]
    while len(stack) > 0:
        r, c = stack.pop()
        for a, b in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]:
            if a >= 0 and a < len(matrix) and b >= 0 and b < len(matrix[0]):
                if matrix[a][b] == source:
                    matrix[a][b] = dest
                    stack.append((a, b))

m = load("maze.txt")
flood_fill(m, 1, 0, 0, 1)
if m[-2][-1] == 1:
    answer = "ALIVE"
else:
    flood_fill(m, 1, 0, 1, 2)
    flood_fill(m, 1, 0, 2, 0)
    flood_fill(m, 1, 0, 0, 1)
    if m[-2][-1] == 1:
        answer = "DEAD"
    else:
        answer = "STUCK"
out = open("answer-maze.txt", "w")
out.write(answer + "\n")
out.close()
