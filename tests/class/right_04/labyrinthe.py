# -*- coding: utf-8 -*-
### Date: 12 octobre 2024
###   - Student 04 (s004)
# Thésée et le Minotaure : on balaie jusqu'à ce que plus rien ne change

def lire():
    laby = []
    for ligne in open("maze.txt").readlines():
        ligne = ligne.replace("\n", "")
        laby.append([-1 if c == "#" else 2 if c == "M" else 0 for c in ligne])
    return laby

def flood_fill(matrix, row, column, source, dest):
    h = len(matrix)
    l = len(matrix[0])
    matrix[row][column] = dest
    # c'était trop lent, donc on saute les lignes où rien n'a bougé
    a_revoir = [True] * h
    while True in a_revoir:
        for i in range(h):
            if not a_revoir[i]:
                continue
            a_revoir[i] = False
            for j in range(l):
                if matrix[i][j] == source:
                    if (i > 0 and matrix[i-1][j] == dest) or (i < h-1 and matrix[i+1][j] == dest) \
                       or (j > 0 and matrix[i][j-1] == dest) or (j < l-1 and matrix[i][j+1] == dest):
                        matrix[i][j] = dest
                        for k in range(max(i-1, 0), min(i+2, h)):
                            a_revoir[k] = True

laby = lire()
flood_fill(laby, 1, 0, 0, 1)
if laby[-2][-1] == 1:
    reponse = "ALIVE"
else:
    for ligne in laby:
        if 2 in ligne:
            ligne[ligne.index(2)] = 0   # on enlève la bête
    flood_fill(laby, 1, 0, 0, 1)
    reponse = "DEAD" if laby[-2][-1] == 1 else "STUCK"

sortie = open("answer-maze.txt", "w")
sortie.write(reponse)
sortie.close()
