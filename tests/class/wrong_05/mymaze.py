### Date: 12/10/2024
###   - Student 29 (s029)

data = open("maze.txt").read().splitlines()
height = len(data)
width = len(data[0])

matrix = [[-1 for x in range(width)] for y in range(height)]
for line in data:
    y = data.index(line)
    for x in range(width):
        if line[x] == " ":
            matrix[y][x] = 0
        elif line[x] == "M":
            matrix[y][x] = 2

def flood_fill(matrix, row, column, source, dest):
    cells = [(row, column)]
    while cells:
        y, x = cells.pop()
        inside = y >= 0 and x >= 0 and y < height and x < width
        if inside and matrix[y][x] == source:
            matrix[y][x] = dest
            cells.append((y + 1, x))
            cells.append((y - 1, x))
            cells.append((y, x + 1))
            cells.append((y, x - 1))

def exit_painted():
    return matrix[height - 2][width - 1] == 1

flood_fill(matrix, 1, 0, 0, 1)
if exit_painted():
    final = "ALIVE"
else:
    for a, b in [(1, 2), (2, 0), (0, 1)]:
        flood_fill(matrix, 1, 0, a, b)
    final = "DEAD" if exit_painted() else "STUCK"
print(f"Result: {final}")
print(final, file=open("answer-maze.txt", "w"))
