# -*- coding: utf-8 -*-
### Date: 14 octobre
###   - Student 33 (s033)

def voisin(m, i, j, couleur):
    if i > 0 and m[i-1][j] == couleur: return True
    if j > 0 and m[i][j-1] == couleur: return True
    if i < len(m)-1 and m[i+1][j] == couleur: return True
    if j < len(m[0])-1 and m[i][j+1] == couleur: return True
    return False

def flood_fill(matrix, row, column, source, dest):
    hauteur = len(matrix)
    largeur = len(matrix[0])
    matrix[row][column] = dest
    # on répète le balayage comme dans l'énoncé
    for fois in xrange(min(largeur, hauteur)):
        for i in xrange(hauteur):
            for j in xrange(largeur):
                if matrix[i][j] == source and voisin(matrix, i, j, dest):
                    matrix[i][j] = dest

m = []
for l in open("maze.txt"):
    m.append([{"#": -1, " ": 0, "M": 2}[c] for c in l.rstrip("\n")])
sans = [[0 if v == 2 else v for v in l] for l in m]

flood_fill(m, 1, 0, 0, 1)
if m[-2][-1] == 1:
    etat = "ALIVE"
else:
    flood_fill(sans, 1, 0, 0, 1)
    if sans[-2][-1] == 1:
        etat = "DEAD"
    else:
        etat = "STUCK"
print "Thésée :", etat
f = open("answer-maze.txt", "w")
f.write(etat + "\n")
f.close()
