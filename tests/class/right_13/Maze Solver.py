### Date: 15/10/24
###   - Student 13 (s013)
import sys
import heapq

# Dijkstra: stepping on the minotaur costs 1, anything else is free.

def cheapest(grid):
    height, width = len(grid), len(grid[0])
    heap = [(0, 1, 0)]
    done = set()
    while heap:
        cost, r, c = heapq.heappop(heap)
        if (r, c) in done:
            continue
        done.add((r, c))
        if grid[r][c] == "M":
            cost += 1
        if (r, c) == (height - 2, width - 1):
            return cost
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < height and 0 <= nc < width and grid[nr][nc] != "#":
                heapq.heappush(heap, (cost, nr, nc))
    return None

def main():
    with open("maze.txt", encoding="utf-8") as f:
        grid = f.read().splitlines()
    match cheapest(grid):
        case None:
            outcome = "STUCK"
        case 0:
            outcome = "ALIVE"
        case _:
            outcome = "DEAD"
    with open("answer-maze.txt", "w", encoding="utf-8") as f:
        f.write(outcome + "\n")
    print(f"{outcome=}", file=sys.stderr)
    return 0

sys.exit(main())
