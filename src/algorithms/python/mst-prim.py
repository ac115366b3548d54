from heapq import heappop, heappush

def spanning_tree(maze):
    tree, inside, queue = [], set(), []
    at = maze.position

    def join(cell):
        inside.add(cell)
        for near in maze.neighbours(cell):
            if near not in inside:
                # Ties go by the order of the ends.
                ends = sorted([at(cell), at(near)])
                cost = maze.cost(cell, near)
                heappush(queue, (cost, ends, cell, near))  #: offer

    # A graph in pieces needs a root in each.
    for root in [maze.start] + maze.cells:
        if root not in inside:
            join(root)  #: begin restart
        while queue and len(tree) < len(maze.cells) - 1:
            _, _, a, b = heappop(queue)
            if b in inside:
                continue  #: reject
            tree.append((a, b))  #: accept
            join(b)  #: accept
    return tree  #: done
