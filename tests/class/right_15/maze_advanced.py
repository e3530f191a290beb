### Date: 2024-10-15
###   - Student 15 (s015)
# Variation: also writes the length of the shortest route (number of moves)

def shortest(lines, forbidden):
    dist = {(1, 0): 0}
    queue = [(1, 0)]
    for r, c in queue:
        for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if 0 <= y < len(lines) and 0 <= x < len(lines[0]):
                if lines[y][x] not in forbidden and (y, x) not in dist:
                    dist[y, x] = dist[r, c] + 1
                    queue.append((y, x))
    return dist.get((len(lines) - 2, len(lines[0]) - 1))

with open("maze.txt") as f:
    lines = f.read().splitlines()
safe = shortest(lines, "#M")
risky = shortest(lines, "#")
with open("answer-maze.txt", "w") as f:
    if safe is not None:
        f.write("ALIVE\n%d\n" % safe)
    elif risky is not None:
        f.write("DEAD\n%d\n" % risky)
    else:
        f.write("STUCK\n")
