import random

def generate(grid):
    current = random.choice(grid.cells)  #: begin
    visited = {current}  #: begin
    while len(visited) < len(grid.cells):
        around = grid.neighbours(current)
        choices = [n for n in around if n not in visited]
        if choices:
            near = random.choice(choices)
            grid.link(current, near)  #: walk
        else:  #: stuck
            near, choices = hunt(grid, visited)
            grid.link(near, random.choice(choices))  #: join
        visited.add(near)
        current = near

def hunt(grid, visited):
    for cell in grid.cells:  #: scan
        if cell not in visited:
            around = grid.neighbours(cell)
            choices = [n for n in around if n in visited]
            if choices:
                return cell, choices  #: found
