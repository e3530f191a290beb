# maze program
# Student 37

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    q = [(row, column)]
    for r, c in q:
        options = [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]
        options = [(y, x) for y, x in options if 0 <= y < len(matrix) and 0 <= x < len(matrix[0])]
        # throw away the ones that are not corridor
        found = 0
        for y, x in options:
            if matrix[y][x] == source and found < 2:    # a fork has two branches
                found += 1
                matrix[y][x] = dest
                q.append((y, x))

def solved(beast):
    board = []
    for l in open("maze.txt"):
        board.append([beast if k == "M" else 0 if k == " " else -1 for k in l[:-1]])
    flood_fill(board, 1, 0, 0, 1)
    return board[-2][-1] == 1

a = open("answer-maze.txt", "w")
if solved(2):
    a.write("ALIVE\n")
elif solved(0):
    a.write("DEAD\n")
else:
    a.write("STUCK\n")
a.close()
