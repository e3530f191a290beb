### Date: 16/10/2024
###   - Student 38 (s038)
from bucket import flood_fill

SYMBOLS = {"#": -1, " ": 0, "M": 2}


def main():
    matrix = []
    with open("maze.txt") as infile:
        for line in infile:
            matrix.append([SYMBOLS[s] for s in line if s in SYMBOLS])

    pours = [(0, 1, "ALIVE"), (1, 2, None), (2, 0, None), (0, 1, "DEAD")]
    outcome = "STUCK"
    for source, dest, meaning in pours:
        flood_fill(matrix, 1, 0, source, dest)
        if meaning and matrix[-2][-1] == 1:
            outcome = meaning
            break

    with open("answer-maze.txt", "w") as outfile:
        print(outcome, file=outfile)


main()
