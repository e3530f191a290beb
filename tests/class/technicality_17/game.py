### Date: 16/10/2024
###   - Student 65 (s065)

def flood_fill(matrix, row, column, source, dest):
    ToDo = [[row, column]]
    while ToDo:
        y, x = ToDo.pop()
        if y == -1 or x == -1 or y == len(matrix) or x == len(matrix[0]):
            continue
        if matrix[y][x] == source:
            matrix[y][x] = dest
            ToDo += [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]

print("*** Welcome to the labyrinth ***")
name = input("Which file should I solve? ")
content = open(name).read().splitlines()

with_m = [[{"#": -1, " ": 0, "M": 2}[k] for k in row] for row in content]
no_m = [[-(k == "#") for k in row] for row in content]
flood_fill(with_m, 1, 0, 0, 1)
flood_fill(no_m, 1, 0, 0, 1)

if with_m[-2][-1] == 1:
    message = "Congratulations, you are alive!"
elif no_m[-2][-1] == 1:
    message = "Sorry, you are dead."
else:
    message = "Oh no, you are stuck."

with open("answer-" + name, "w") as f:
    print(message, file=f)
