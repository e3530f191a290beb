### Date: 15/10/2024
###   - Student 55 (s055)

def flood_fill(matrix, row, column, source, dest):
    coda = [(row, column)]
    matrix[row][column] = dest
    while coda:
        i, j = coda.pop(0)
        vicini = [(i, j+1), (i, j-1), (i+1, j), (i-1, j)]
        for a, b in vicini:
            if a < 0 or b < 0 or a >= len(matrix) or b >= len(matrix[0]):
                continue
            if matrix[a][b] == source:
                matrix[a][b] = dest
                coda.append((a, b))

nome = raw_input("Name of the maze file: ")
righe = open(nome).read().splitlines()
print len(righe), "rows read"

esito = "STUCK"
for ostacoli, parola in [("#", "DEAD"), ("#M", "ALIVE")]:
    mat = [[-1 if c in ostacoli else 0 for c in r] for r in righe]
    flood_fill(mat, 1, 0, 0, 1)
    if mat[-2][-1] == 1:
        esito = parola

u = open("answer-maze.txt", "w")
u.write(esito + "\n")
u.close()
