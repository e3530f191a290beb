### Date: 10/14/2024
###   - Student 54 (s054)

def ReadMaze():
    File = open("C:\\Users\\student54\\Desktop\\Programming\\maze.txt", "r")
    Maze = []
    for Line in File:
        Row = []
        for Char in Line:
            if Char == "#": Row.append(-1)
            elif Char == " ": Row.append(0)
            elif Char == "M": Row.append(2)
        Maze.append(Row)
    return Maze

def flood_fill(matrix, row, column, source, dest):
    Stack = [(row, column)]
    while Stack != []:
        R, C = Stack.pop()
        if R < 0 or C < 0 or R >= len(matrix) or C >= len(matrix[R]): continue
        if matrix[R][C] != source: continue
        matrix[R][C] = dest
        Stack.extend([(R+1, C), (R-1, C), (R, C+1), (R, C-1)])

Maze = ReadMaze()
flood_fill(Maze, 1, 0, 0, 1)
if Maze[-2][-1] == 1:
    Answer = "ALIVE"
else:
    Maze = [[min(V, 0) for V in Row] for Row in Maze]
    flood_fill(Maze, 1, 0, 0, 1)
    if Maze[-2][-1] == 1: Answer = "DEAD"
    else: Answer = "STUCK"
Out = open("answer-maze.txt", "w")
Out.write(Answer)
Out.close()
