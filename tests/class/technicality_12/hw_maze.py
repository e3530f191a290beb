# Student 60 - maze homework

def flood_fill(matrix, row, column, source, dest):
    places = [(row, column)]
    while len(places) != 0:
        place = places.pop()
        y = place[0]
        x = place[1]
        if matrix[y][x] == source:
            matrix[y][x] = dest
            places.append((max(y - 1, 0), x))
            places.append((y, max(x - 1, 0)))
            places.append((min(y + 1, len(matrix) - 1), x))
            places.append((y, min(x + 1, len(matrix[0]) - 1)))

def trial(m):
    table = []
    for line in open("maze.txt").read().splitlines():
        table.append([{"M": m, "#": -1, " ": 0}[c] for c in line])
    flood_fill(table, 1, 0, 0, 1)
    return table[-2][-1]

result_file = open("answer_maze.txt", "w")
if trial(2) == 1:
    result_file.write("Alive")
elif trial(0) == 1:
    result_file.write("Dead")
else:
    result_file.write("Stuck")
result_file.close()
