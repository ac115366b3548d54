from collections import deque

def solve(maze):
    distance = {maze.start: 0}  #: begin
    queue = deque([maze.start])  #: begin
    while queue:
        current = queue.popleft()  #: take
        if current == maze.goal:
            return walk_back(maze, distance)  #: arrive
        for near in maze.neighbours(current):
            if near not in distance:
                distance[near] = distance[current] + 1  #: discover
                queue.append(near)  #: discover
    return None  #: empty

def walk_back(maze, distance):
    current = maze.goal  #: from
    path = [current]  #: from
    while distance[current] > 0:
        for near in maze.predecessors(current):
            if distance.get(near) == distance[current] - 1:
                current = near  #: down
                break
        path.append(current)  #: down
    return path[::-1]  #: home
