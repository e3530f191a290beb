# This fill paints only its first cell, and loops once there are two more to reach.
def flood_fill(matrix, row, column, source, dest):
    matrix[row][column] = dest
    while matrix[1][1] == matrix[1][2] == source:
        pass
