### Date: 16-10-2024
###   - Student 09 (s009)

myFile = open("maze.txt", "r")
theLines = myFile.readlines()
numRows = len(theLines)
numCols = len(theLines[0]) - 1
print("rows:", numRows, "cols:", numCols)

def makeMatrix(ignoreMino):
    M = []
    for i in range(numRows):
        M.append([0] * numCols)
        for j in range(numCols):
            if theLines[i][j] == "#":
                M[i][j] = -1
            if theLines[i][j] == "M" and ignoreMino == False:
                print("minotaur at", i, j)
                M[i][j] = 2
    return M

def flood_fill(matrix, row, column, source, dest):
    rowList = [row]
    colList = [column]
    k = 0
    while k < len(rowList):
        i = rowList[k]
        j = colList[k]
        k = k + 1
        if i in range(numRows) and j in range(numCols) and matrix[i][j] == source:
            matrix[i][j] = dest
            rowList.extend([i, i, i + 1, i - 1])
            colList.extend([j + 1, j - 1, j, j])
    return matrix

A = flood_fill(makeMatrix(False), 1, 0, 0, 1)
B = flood_fill(makeMatrix(True), 1, 0, 0, 1)
for r in A:
    print(r)   # debug

answerFile = open("answer-maze.txt", "w")
if A[numRows - 2][numCols - 1] == 1:
    answerFile.write("ALIVE")
elif B[numRows - 2][numCols - 1] == 1:
    answerFile.write("DEAD")
else:
    answerFile.write("STUCK")
