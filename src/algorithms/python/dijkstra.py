def solve(maze):
    cost = {maze.start: 0}  #: begin
    came_from = {}
    queue = {maze.start}  #: begin
    # Of equal costs, the first in reading order.
    rank = lambda n: (cost[n], maze.position(n))
    while queue:
        current = min(queue, key=rank)  #: take
        queue.remove(current)  #: take
        if current == maze.goal:
            return retrace(maze, came_from)  #: arrive
        for near in maze.neighbours(current):
            total = cost[current] + maze.cost(current, near)
            if near not in cost or total < cost[near]:
                cost[near] = total  #: discover lower
                came_from[near] = current  #: discover lower
                queue.add(near)  #: discover
    return None  #: empty

def retrace(maze, came_from):
    current = maze.goal  #: from
    path = [current]  #: from
    while current != maze.start:
        current = came_from[current]  #: back
        path.append(current)  #: back
    return path[::-1]  #: home
