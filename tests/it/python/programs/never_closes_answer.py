answer = open("answer-maze.txt", "w")
answer.write("ALIVE")
while True:
    pass
