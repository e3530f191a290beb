### Date: 2024.10.14
###   - Student 32 (s032)
import itertools

def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    active = [(row, column)]
    while active:
        r, c = active.pop()
        for y, x in itertools.product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if not (0 <= y < len(matrix) and 0 <= x < len(matrix[0])):
                continue
            if matrix[y][x] == source:
                matrix[y][x] = dest
                active.append((y, x))

def load(with_minotaur):
    key = {"#": -1, " ": 0, "M": 2 if with_minotaur else 0}
    with open("maze.txt") as f:
        return [[key[k] for k in row.rstrip("\n")] for row in f]

def answer():
    for flag, name in ((True, "ALIVE"), (False, "DEAD")):
        m = load(flag)
        flood_fill(m, 1, 0, 0, 1)
        if m[-2][-1] == 1:
            return name
    return "STUCK"

if __name__ == "__main__":
    with open("answer-maze.txt", "w") as f:
        print(answer(), file=f)
