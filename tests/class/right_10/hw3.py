# homework 3, union-find (my brother showed me this)

parent = {}

def find(a):
    while parent[a] != a:
        parent[a] = parent[parent[a]]
        a = parent[a]
    return a

def add(r, c):
    parent[r, c] = (r, c)
    for other in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
        if other in parent:
            parent[find((r, c))] = find(other)

def joined(a, b):
    return a in parent and b in parent and find(a) == find(b)

rows = [x.rstrip('\r\n') for x in open('maze.txt')]
door1 = (1, 0)
door2 = (len(rows)-2, len(rows[1])-1)
bulls = []
for r, text in enumerate(rows):
    for c, ch in enumerate(text):
        if ch == ' ':
            add(r, c)
        elif ch == 'M':
            bulls.append((r, c))

if joined(door1, door2):
    res = 'ALIVE'
else:
    for b in bulls:
        add(*b)
    res = 'DEAD' if joined(door1, door2) else 'STUCK'

open('answer-maze.txt', 'w').write(res + '\n')
