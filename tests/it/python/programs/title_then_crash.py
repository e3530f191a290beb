print("Stay ALIVE")
open("maze.txt")
1 / 0
