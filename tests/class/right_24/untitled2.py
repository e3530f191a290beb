### Date: 16/10
###   - Student 24 (s024)
import time

def save(x):
    f=open('answer-maze.txt','w')
    f.write(x+'\n')
    f.close()

def flood_fill(matrix,row,column,source,dest):
    s=[[row,column]]
    while s!=[]:
        p=s.pop()
        a=p[0]
        b=p[1]
        matrix[a][b]=dest
        if a!=0 and matrix[a-1][b]==source: s.append([a-1,b])
        if b!=0 and matrix[a][b-1]==source: s.append([a,b-1])
        if a!=len(matrix)-1 and matrix[a+1][b]==source: s.append([a+1,b])
        if b!=len(matrix[0])-1 and matrix[a][b+1]==source: s.append([a,b+1])

save('STUCK') #in case nothing else is found
print('Thinking 🤔',end='')
for i in range(3):
    time.sleep(0.1)
    print('.',end='',flush=True)
for mino in [2,0]:
    f=open('maze.txt')
    m=[]
    l=f.readline()
    while l!='':
        m.append([])
        for c in l:
            if c=='#': m[-1].append(-1)
            if c==' ': m[-1].append(0)
            if c=='M': m[-1].append(mino)
        l=f.readline()
    flood_fill(m,1,0,0,1)
    if m[len(m)-2][len(m[0])-1]==1:
        if mino==2: save('ALIVE')
        else: save('DEAD')
        exit()
print(' no way out')
