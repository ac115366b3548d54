def solve(maze):
    came_from = {maze.start: None}  #: begin
    stack = [maze.start]  #: begin
    while stack:
        current = stack[-1]
        if current == maze.goal:
            return retrace(maze, came_from)  #: arrive
        for near in maze.neighbours(current):
            if near not in came_from:
                came_from[near] = current  #: deeper
                stack.append(near)  #: deeper
                break
        else:
            stack.pop()  #: backtrack
    return None  #: empty

def retrace(maze, came_from):
    current = maze.goal  #: from
    path = [current]  #: from
    while current != maze.start:
        current = came_from[current]  #: back
        path.append(current)  #: back
    return path[::-1]  #: home
