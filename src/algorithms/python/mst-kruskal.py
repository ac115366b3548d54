def spanning_tree(maze):
    tree = []
    sets = {cell: {cell} for cell in maze.cells}  #: sort
    at = maze.position
    edges = [(maze.cost(a, b), at(a), at(b), a, b)
             for a in maze.cells
             for b in maze.neighbours(a)
             if at(a) < at(b)]
    for _, _, _, a, b in sorted(edges):  #: sort
        if len(tree) == len(maze.cells) - 1:
            break
        if b in sets[a]:
            continue  #: reject
        tree.append((a, b))  #: accept
        merged = sets[a] | sets[b]  #: accept
        for cell in merged:
            sets[cell] = merged
    return tree  #: done
