### Date: 10/16/2024
###   - Student 05 (s005)
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Point:
    row: int
    col: int

    def around(self):
        yield Point(self.row - 1, self.col)
        yield Point(self.row, self.col + 1)
        yield Point(self.row + 1, self.col)
        yield Point(self.row, self.col - 1)


class Maze:
    def __init__(self, text: str):
        rows = text.splitlines()
        self.cells = {Point(r, c): ch for r, s in enumerate(rows) for c, ch in enumerate(s)}
        self.start = Point(1, 0)
        self.goal = Point(len(rows) - 2, len(rows[0]) - 1)

    def can_cross(self, allowed: str) -> bool:
        seen = set()
        waiting = [self.start]
        while waiting:
            p = waiting.pop()
            if p not in seen and self.cells.get(p, "#") in allowed:
                seen.add(p)
                waiting.extend(p.around())
        return self.goal in seen

    def verdict(self) -> str:
        if self.can_cross(" "):
            return "ALIVE"
        return "DEAD" if self.can_cross(" M") else "STUCK"


def main() -> None:
    maze = Maze(Path("maze.txt").read_text())
    Path("answer-maze.txt").write_text(f"{maze.verdict()}\n")


if __name__ == "__main__":
    main()
