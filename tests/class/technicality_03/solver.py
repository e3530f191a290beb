### Date: 2024-10-13
###   - Student 51 (s051)

def walkable(lines, kinds):
    spots = set()
    for y in range(len(lines)):
        for x in range(len(lines[y])):
            if lines[y][x] in kinds:
                spots.add((y, x))
    return spots

def path_exists(spots, start, end):
    trail = [start]
    while trail:
        y, x = p = trail.pop()
        if p in spots:
            if p == end:
                return True
            spots.remove(p)
            trail += [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]
    return False

with open("maze.txt") as f:
    lines = f.read().splitlines()
end = (len(lines) - 2, len(lines[0]) - 1)
print(f"Loaded a {len(lines[0])} x {len(lines)} maze")

if path_exists(walkable(lines, " "), (1, 0), end):
    print("ALIVE")
elif path_exists(walkable(lines, " M"), (1, 0), end):
    print("DEAD")
else:
    print("STUCK")
