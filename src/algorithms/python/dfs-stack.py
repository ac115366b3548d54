def solve(maze):
    came_from = {}
    visited = set()
    stack = [maze.start]  #: begin
    while stack:
        current = stack.pop()  #: take
        if current in visited:
            continue  #: skip
        visited.add(current)  #: take
        if current == maze.goal:
            return retrace(maze, came_from)  #: arrive
        for near in maze.neighbours(current):
            if near not in visited:
                came_from[near] = current  #: push again
                stack.append(near)  #: push again
    return None  #: empty

def retrace(maze, came_from):
    current = maze.goal  #: from
    path = [current]  #: from
    while current != maze.start:
        current = came_from[current]  #: back
        path.append(current)  #: back
    return path[::-1]  #: home
