import random

def generate(grid):
    at = {grid.position(cell): cell for cell in grid.cells}
    for current in grid.cells:
        row, col = grid.position(current)
        north = at.get((row - 1, col))
        east = at.get((row, col + 1))
        if north and east:
            grid.link(current, random.choice([east, north]))  #: flip
        elif north or east:
            grid.link(current, north or east)  #: forced
        else:
            pass  # The corner carves nothing.  #: corner
