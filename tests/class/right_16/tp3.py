# -*- coding: utf-8 -*-
### Date: 16/10/2024
###   - Student 16 (s016)
# Solução: começa na saída e anda para trás
import time

class Labirinto:
    def __init__(self, nome):
        self.m = []
        for linha in open(nome).xreadlines():
            self.m.append(list(linha.rstrip("\n")))
        self.alt = len(self.m)
        self.larg = len(self.m[0])

    def chega(self, livres):
        vistos = {}
        pilha = [(self.alt - 2, self.larg - 1)]
        while pilha:
            pos = pilha.pop()
            i, j = pos
            if vistos.has_key(pos) or not (0 <= i < self.alt and 0 <= j < self.larg):
                continue
            if self.m[i][j] in livres:
                vistos[pos] = True
                pilha.extend([(i, j-1), (i-1, j), (i, j+1), (i+1, j)])
        return vistos.has_key((1, 0))

t0 = time.clock()
lab = Labirinto("maze.txt")
if lab.chega([" "]):
    r = "ALIVE"
elif lab.chega([" ", "M"]):
    r = "DEAD"
else:
    r = "STUCK"
saida = open("answer-maze.txt", "w")
saida.write(r + "\n")
print "Concluído em", time.clock() - t0, "s"
