### Date: 2024-10-16
###   - Student 48 (s048)
# Idea: if taking the minotaur away lets the paint go further (more than
# just his own square) then he was in the way.

def flood_fill(matrix, row, column, source, dest):
    """returns how many cells were painted"""
    total = 0
    heap = [(row, column)]
    while heap:
        a, b = heap.pop()
        if 0 <= a < len(matrix) and 0 <= b < len(matrix[a]) and matrix[a][b] == source:
            matrix[a][b] = dest
            total += 1
            heap += [(a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)]
    return total

def convert(lines, m):
    return [[{"#": -1, " ": 0, "M": m}[c] for c in line] for line in lines]

def main():
    lines = open("maze.txt").read().splitlines()
    guarded, unguarded = convert(lines, 2), convert(lines, 0)
    before = flood_fill(guarded, 1, 0, 0, 1)
    after = flood_fill(unguarded, 1, 0, 0, 1)
    print(f"{before} cells with him, {after} without")
    if unguarded[-2][-1] != 1:
        word = "STUCK"
    elif after > before + 1:
        word = "DEAD"
    else:
        word = "ALIVE"
    with open("answer-maze.txt", "w") as f:
        f.write(word + "\n")

main()
