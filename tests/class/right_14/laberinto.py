### Date: 13 de octubre
###   - Student 14 (s014)
# Versión recursiva. Sin subir el límite daba RecursionError ¡ojo!
import sys
import threading

sys.setrecursionlimit(200000)
threading.stack_size(64 * 1024 * 1024)

def flood_fill(matrix, row, column, source, dest):
    if row < 0 or column < 0:
        return
    if row >= len(matrix) or column >= len(matrix[row]):
        return
    if matrix[row][column] == source:
        matrix[row][column] = dest
        flood_fill(matrix, row, column + 1, source, dest)
        flood_fill(matrix, row + 1, column, source, dest)
        flood_fill(matrix, row, column - 1, source, dest)
        flood_fill(matrix, row - 1, column, source, dest)

def cargar(minotauro):
    números = {"#": -1, " ": 0, "M": minotauro}
    with open("maze.txt") as archivo:
        return [[números[letra] for letra in línea.strip("\n")] for línea in archivo]

def principal():
    respuesta = "STUCK"
    for valor, palabra in [(0, "DEAD"), (2, "ALIVE")]:
        mapa = cargar(valor)
        flood_fill(mapa, 1, 0, 0, 1)
        if mapa[-2][-1] == 1:
            respuesta = palabra
    with open("answer-maze.txt", "w") as archivo:
        archivo.write(respuesta + "\n")

hilo = threading.Thread(target=principal)
hilo.start()
hilo.join()
