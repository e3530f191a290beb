### Date: 11 Oct 2024
###   - Student 35 (s035)
# right hand on the wall, no paint needed

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]   # E S W N
plan = open("maze.txt").read().splitlines()
EXIT = (len(plan) - 2, len(plan[0]) - 1)

def free(r, c, blockers):
    return 0 <= r < len(plan) and 0 <= c < len(plan[0]) and plan[r][c] not in blockers

def walk(blockers):
    r, c, facing = 1, 0, 0
    while (r, c) != EXIT:
        for turn in (1, 0, 3, 2):
            d = (facing + turn) % 4
            if free(r + DIRS[d][0], c + DIRS[d][1], blockers):
                r += DIRS[d][0]
                c += DIRS[d][1]
                facing = d
                break
        else:
            return False      # cannot move at all
        if (r, c) == (0, 1):
            return False      # back at the entrance
    return True

if walk("#M"):
    msg = "ALIVE"
elif walk("#"):
    msg = "DEAD"
else:
    msg = "STUCK"
with open("answer-maze.txt", "w") as o:
    print(msg, file=o)
