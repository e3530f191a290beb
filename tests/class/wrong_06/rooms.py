### Date: 15 October
###   - Student 30 (s030)
# Only the odd rows and columns are rooms, the rest is walls or doors,
# so I make a graph of the rooms.

def parse(path):
    with open(path) as f:
        t = f.read().splitlines()
    graph = {}
    lair = None
    for r in range(1, len(t) - 1, 2):
        for c in range(1, len(t[0]) - 1, 2):
            if t[r][c] == "#":
                continue
            if t[r][c] == "M":
                lair = (r, c)
            graph[r, c] = [(r + 2*a, c + 2*b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))
                           if t[r + a][c + b] != "#"]
    return graph, lair, (len(t) - 2, len(t[0]) - 2)

def connected(graph, goal, avoid=None):
    seen, todo = set(), [(1, 1)]
    while todo:
        room = todo.pop()
        if room in graph and room != avoid and room not in seen:
            seen.add(room)
            todo.extend(graph[room])
    return goal in seen

graph, lair, goal = parse("maze.txt")
if not connected(graph, goal):
    verdict = "STUCK"
elif connected(graph, goal, avoid=lair):
    verdict = "ALIVE"
else:
    verdict = "DEAD"
with open("answer-maze.txt", "w") as f:
    f.write(f"{verdict}\n")
