def distances(maze):
    distance = {maze.start: 0}  #: begin
    queue = [maze.start]  #: begin
    while queue:  #: empty
        current = queue.pop(0)  #: take
        for near in maze.neighbours(current):
            if near not in distance:
                distance[near] = distance[current] + 1  #: discover
                queue.append(near)  #: discover
    return distance
