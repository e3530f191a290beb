### Date: 2024-10-12
###   - Student 40 (s040)

class Explorer:
    def __init__(self, filename):
        self.map = [list(s) for s in open(filename).read().splitlines()]
        self.met_minotaur = False
        self.got_out = False

    def explore(self):
        h, w = len(self.map), len(self.map[0])
        agenda = [(1, 0)]
        while agenda:
            r, c = agenda.pop()
            if not (0 <= r < h and 0 <= c < w):
                continue
            if self.map[r][c] == "M":
                self.met_minotaur = True
            if self.map[r][c] in " M":
                self.map[r][c] = "*"
                if (r, c) == (h - 2, w - 1):
                    self.got_out = True
                agenda += [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]

    def __str__(self):
        if not self.got_out:
            return "STUCK"
        if self.met_minotaur:
            return "DEAD"
        return "ALIVE"

hero = Explorer("maze.txt")
hero.explore()
with open("answer-maze.txt", "w") as f:
    print(hero, file=f)
