### Date: 13/10/2024
###   - Student 28 (s028)

BUFFER = 4096

def get_rows():
    f = open("maze.txt", "r")
    content = f.read(BUFFER)
    f.close()
    return content.split("\n")[:-1]

def reachable(rows, walls):
    target = (len(rows) - 2, len(rows[0]) - 1)
    been = set([(1, 0)])
    later = [(1, 0)]
    while later:
        here = later.pop()
        if here == target:
            return True
        y, x = here
        for step in [(y, x - 1), (y - 1, x), (y + 1, x), (y, x + 1)]:
            if step in been or min(step) < 0 or step[0] >= len(rows) or step[1] >= len(rows[0]):
                continue
            if rows[step[0]][step[1]] not in walls:
                been.add(step)
                later.append(step)
    return False

rows = get_rows()
text = "STUCK"
if reachable(rows, "#M"):
    text = "ALIVE"
elif reachable(rows, "#"):
    text = "DEAD"
f = open("answer-maze.txt", "w")
f.write(text + "\n")
f.close()
