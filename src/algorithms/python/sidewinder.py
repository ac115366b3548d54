import random

def generate(grid):
    at = {grid.position(cell): cell for cell in grid.cells}
    run = []
    for current in grid.cells:
        run.append(current)
        row, col = grid.position(current)
        east = at.get((row, col + 1))
        if east and (row == 0 or random.random() < 0.5):
            grid.link(current, east)  #: east
        else:  #: end
            chosen = random.choice(run)  #: north
            if row > 0:
                row, col = grid.position(chosen)
                grid.link(chosen, at[row - 1, col])
            run = []  #: north
