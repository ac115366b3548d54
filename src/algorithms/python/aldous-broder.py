import random

def generate(grid):
    current = random.choice(grid.cells)  #: begin
    visited = {current}  #: begin
    while len(visited) < len(grid.cells):
        near = random.choice(grid.neighbours(current))
        if near not in visited:
            grid.link(current, near)  #: carve
            visited.add(near)  #: carve
        current = near  #: wander
