### Date: 15 Oct 2024
###   - Student 06 (s006)

print(open("banner.txt").read())

def flood_fill(matrix, row, column, source, dest):
    wave = [(row, column)]
    matrix[row][column] = dest
    while wave:
        nextwave = []
        for (y, x) in wave:
            for (dy, dx) in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if matrix[y+dy][x+dx] == source:
                    matrix[y+dy][x+dx] = dest
                    nextwave.append((y+dy, x+dx))
        wave = nextwave

# I put an extra wall all around so I never fall off the edge
text = open("maze.txt").read().split("\n")
while text[-1] == "":
    text.pop()
edge = "#" * (len(text[0]) + 2)
text = [edge] + ["#" + t + "#" for t in text] + [edge]

def attempt(minotaur_value):
    table = {"#": -1, " ": 0, "M": minotaur_value}
    board = [[table[ch] for ch in t] for t in text]
    flood_fill(board, 2, 1, 0, 1)
    return board[-3][-2] == 1

if attempt(2):
    fate = "ALIVE"
    print("You made it out!")
elif attempt(0):
    fate = "DEAD"
    print("Nom nom nom.")
else:
    fate = "STUCK"
    print("Hope you brought a book.")

with open("answer-maze.txt", "w") as f:
    f.write(fate + "\n")
input("Press Enter to quit...")
