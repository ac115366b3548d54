"""The maze or the grid that a Python program is given."""

from json import loads as number

from mw_heap import ASKED, LINKED

MAX_NEIGHBOUR_CALLS = 500


class Cells:
    def __init__(self, call, record):
        self._lines = dict(line.split("\t", 1) for line in call["cells"].split("\n"))
        self._record = record
        self._asked = {}
        self._neighbour_calls = []
        self._linked = []
        self._has_used_heuristic = False
        self.cells = list(self._lines)

    def _fields(self, cell):
        if isinstance(cell, str) and cell in self._lines:
            return self._lines[cell].split("\t")
        example = next(iter(self._lines))
        raise TypeError(f"{cell!r:.60} is not a cell. A cell is a name, such as {example!r}.")

    def _costs(self, cell, other):
        self._fields(other)
        fields = self._fields(cell)
        return dict(zip(fields[3::2], fields[4::2]))

    def neighbours(self, cell):
        found = self._fields(cell)[3::2]
        self._asked[cell] = True
        if len(self._neighbour_calls) < MAX_NEIGHBOUR_CALLS:
            self._neighbour_calls.append(cell)
        self._record(ASKED, [cell])
        return found

    neighbors = neighbours

    def position(self, cell):
        self._has_used_heuristic = True
        row, column = self._fields(cell)[:2]
        return int(row), int(column)


class Maze(Cells):
    def __init__(self, call, record):
        super().__init__(call, record)
        self.start = call["start"]
        self.goal = call["goal"]
        self._is_directed = call.get("isDirected")

    def predecessors(self, cell):
        found = self.neighbours(cell)
        if self._is_directed:
            return [other for other in self._lines if cell in self._fields(other)[3::2]]
        return found

    def cost(self, a, b):
        costs = self._costs(a, b)
        if b not in costs:
            raise ValueError(f"No move leads from {a} to {b}.")
        return number(costs[b])

    def estimate(self, cell):
        self._has_used_heuristic = True
        return number(self._fields(cell)[2])


class Grid(Cells):
    def link(self, a, b):
        if b not in self._costs(a, b):
            raise ValueError(f"{a} and {b} do not touch.")
        self._linked += [a, b]
        self._record(LINKED, [a, b])


def given_for(call, record):
    return (Maze if "start" in call else Grid)(call, record)


def usage_of(given):
    """The calls that the program has made on it so far."""
    return {
        "linked": given._linked,
        "asked": list(given._asked),
        "neighbourCalls": given._neighbour_calls,
        "hasUsedHeuristic": given._has_used_heuristic,
    }
