def solve(maze):
    g = {maze.start: 0}  #: begin
    h = maze.estimate
    came_from = {}
    queue = {maze.start}  #: begin
    taken = set()
    # The lowest f = g + h, then the lowest h.
    rank = lambda n: (g[n] + h(n), h(n),
                      maze.position(n))
    while queue:
        current = min(queue, key=rank)  #: take
        queue.remove(current)  #: take
        taken.add(current)
        if current == maze.goal:
            return retrace(maze, came_from)  #: arrive
        for near in maze.neighbours(current):
            if near in taken:
                continue
            total = g[current] + maze.cost(current, near)
            if near not in g or total < g[near]:
                g[near] = total  #: discover lower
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
