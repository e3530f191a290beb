### Date: 2024-10-15
###   - Student 56 (s056)


def load_maze(filename: str) -> list:
    """Turn the file into a matrix of numbers."""
    with open(filename) as f:
        return [[{"#": -1, "M": 2}.get(c, 0) for c in line.rstrip("\n")] for line in f]


def flood_fill(matrix, row, column, source, dest):
    """Paint bucket."""
    matrix[row][column] = dest
    edge = [(row, column)]
    while edge:
        r, c = edge.pop()
        for nr, nc in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
            if 0 <= nr < len(matrix) and 0 <= nc < len(matrix[nr]) and matrix[nr][nc] == source:
                matrix[nr][nc] = dest
                edge.append((nr, nc))


def classify(matrix) -> str:
    """ALIVE, DEAD or STUCK."""
    flood_fill(matrix, 1, 0, 0, 1)
    if matrix[-2][-1] == 1:
        return "ALIVE"
    flood_fill(matrix, 1, 0, 1, 2)
    flood_fill(matrix, 1, 0, 2, 0)
    flood_fill(matrix, 1, 0, 0, 1)
    return "DEAD" if matrix[-2][-1] == 1 else "STUCK"


def main():
    """Run this."""
    verdict = classify(load_maze("maze.txt"))
    with open("answer-maze.txt", "w") as f:
        f.write(verdict + "\n")
