from collections import deque

def diameter(maze):
    from_root = flood(maze, maze.start)
    a = max(maze.cells, key=from_root.get)  #: a
    distance = flood(maze, a)
    b = max(maze.cells, key=distance.get)  #: b
    return distance[b]  #: from down home length

def flood(maze, source):
    distance = {source: 0}  #: begin
    queue = deque([source])  #: begin
    while queue:
        current = queue.popleft()  #: take
        for near in maze.neighbours(current):
            if near not in distance:
                distance[near] = distance[current] + 1  #: discover
                queue.append(near)  #: discover
    return distance  #: empty
