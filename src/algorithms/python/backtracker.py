import random

def generate(grid):
    stack = [random.choice(grid.cells)]  #: begin
    visited = set(stack)  #: begin
    while stack:
        current = stack[-1]
        around = grid.neighbours(current)
        choices = [n for n in around if n not in visited]
        if choices:
            near = random.choice(choices)
            grid.link(current, near)  #: carve
            visited.add(near)
            stack.append(near)  #: carve
        else:
            stack.pop()  #: backtrack
