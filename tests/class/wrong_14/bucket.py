MAX_STEPS = 1000    # so that it can never hang


def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    queue = [(row, column)]
    steps = 0
    while queue and steps < MAX_STEPS:
        steps += 1
        r, c = queue.pop(0)
        for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= y < len(matrix) and 0 <= x < len(matrix[y]) and matrix[y][x] == source:
                matrix[y][x] = dest
                queue.append((y, x))
