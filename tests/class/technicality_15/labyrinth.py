### Date: 15.10.24
###   - Student 63 (s063)

class Labyrinth(object):
    def __init__(self):
        self.text = open("maze.txt").read().splitlines()

    def matrix(self, minotaur):
        v = {"#": -1, " ": 0, "M": minotaur}
        return [[v[c] for c in t] for t in self.text]

    def flood_fill(self, matrix, row, column, source, dest):
        jobs = [(row, column)]
        while jobs:
            a, b = jobs.pop()
            if min(a, b) >= 0 and a < len(matrix) and b < len(matrix[a]) and matrix[a][b] == source:
                matrix[a][b] = dest
                jobs.extend([(a, b+1), (a, b-1), (a+1, b), (a-1, b)])

    def open_for(self, minotaur):
        m = self.matrix(minotaur)
        self.flood_fill(m, 1, 0, 0, 1)
        return m[-2][-1] == 1

def main():
    lab = Labyrinth()
    f = open("answer-maze.txt", "w")
    if lab.open_for(2):
        f.write("ALIVE\n")
    elif lab.open_for(0):
        f.write("DEAD\n")
    else:
        f.write("STUCK\n")
    f.close()

if __name__ == "_main_":
    main()
