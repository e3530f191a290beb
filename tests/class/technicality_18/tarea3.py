# -*- coding: utf-8 -*-
### Date: 14/10/2024
###   - Student 66 (s066)
import os

CARPETA = "mazes"   # aquí guardo los laberintos

def flood_fill(matrix, row, column, source, dest):
    pila = [(row, column)]
    while len(pila):
        f, c = pila.pop()
        if f < 0 or c < 0 or f >= len(matrix) or c >= len(matrix[0]) or matrix[f][c] != source:
            continue
        matrix[f][c] = dest
        for d in xrange(-1, 2, 2):
            pila.append((f + d, c))
            pila.append((f, c + d))

def sale(texto):
    m = [[0 if x == " " else -1 for x in l] for l in texto.splitlines()]
    flood_fill(m, 1, 0, 0, 1)
    return m[-2][-1] == 1

texto = open(os.path.join(CARPETA, "maze.txt")).read()
if sale(texto):
    r = "ALIVE"
elif sale(texto.replace("M", " ")):
    r = "DEAD"
else:
    r = "STUCK"
arch = open("answer-maze.txt", "w")
arch.write("Answer: " + r + "\n")
arch.close()
print "listo"
