# -*- coding: utf-8 -*-
### Date: 13.10.2024
###   - Student 46 (s046)
# Prüft, ob der Minotaurus beide Gebiete berührt

def gebiet(feld, start):
    menge = set()
    offen = [start]
    while offen:
        z, s = offen.pop()
        if (z, s) in menge or z < 0 or s < 0 or z >= len(feld) or s >= len(feld[0]):
            continue
        if feld[z][s] == " ":
            menge.add((z, s))
            offen += [(z+1, s), (z-1, s), (z, s+1), (z, s-1)]
    return menge

def beruehrt(punkt, menge):
    for z, s in menge:
        if abs(z - punkt[0]) <= 1 and abs(s - punkt[1]) <= 1:
            return True
    return False

feld = open("maze.txt").read().splitlines()
ausgang = (len(feld) - 2, len(feld[0]) - 1)
vorne = gebiet(feld, (1, 0))
hinten = gebiet(feld, ausgang)

ergebnis = "STUCK"
if ausgang in vorne:
    ergebnis = "ALIVE"
else:
    for z in range(len(feld)):
        if "M" in feld[z]:
            stier = (z, feld[z].index("M"))
            if beruehrt(stier, vorne) and beruehrt(stier, hinten):
                ergebnis = "DEAD"

datei = open("answer-maze.txt", "w")
datei.write(ergebnis + "\n")
datei.close()
