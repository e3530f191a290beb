### Date: 14 October 2024
###   - Student 59 (s059)

maze = open("maze.txt").read().splitlines()
h = len(maze)
w = len(maze[0])

def is_exit(r, c):
    # any opening in the outer wall that is not where we came in
    return (r, c) != (1, 0) and (r in (0, h-1) or c in (0, w-1))

def search(passable):
    mark = [[False] * w for _ in xrange(h)]
    todo = [(1, 0)]
    while todo:
        r, c = todo.pop()
        if not (0 <= r < h and 0 <= c < w) or mark[r][c] or maze[r][c] not in passable:
            continue
        if is_exit(r, c):
            return True
        mark[r][c] = True
        todo += [(r-1, c), (r, c-1), (r+1, c), (r, c+1)]
    return False

if search(" "):
    end = "ALIVE"
elif search(" M"):
    end = "DEAD"
else:
    end = "STUCK"
print "answer:", end
o = open("answer-maze.txt", "w")
o.write(end + "\n")
o.close()
