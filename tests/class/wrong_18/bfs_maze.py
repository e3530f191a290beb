### Date: 14/10/2024
###   - Student 42 (s042)
from collections import deque


def best_route(maze):
    end = (len(maze) - 2, len(maze[0]) - 1)
    came_from = {(1, 0): None}
    frontier = deque([(1, 0)])
    while frontier:
        cur = frontier.popleft()
        if cur == end:
            route = []
            while cur is not None:
                route.append(cur)
                cur = came_from[cur]
            return route[::-1]
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            y, x = cur[0] + dy, cur[1] + dx
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] != "#":
                if (y, x) not in came_from:
                    came_from[y, x] = cur
                    frontier.append((y, x))
    return []


maze = open("maze.txt").read().splitlines()
route = best_route(maze)
print(f"route of {len(route)} cells")
if not route:
    state = "STUCK"
elif "M" in [maze[y][x] for y, x in route]:
    state = "DEAD"
else:
    state = "ALIVE"
with open("answer-maze.txt", "w") as f:
    f.write(state + "\n")
