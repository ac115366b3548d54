"""Runs programs in the machine's own Python, which is quicker than Pyodide and can end one without starting again.

Each line of input is an order: a program, the problems that are new, and the numbers of those to run it on. The answer
is a line of results, which ends at the first run that breaks down, or null if the program cannot be parsed.
"""

import gc
import json
import random
import resource
import signal
import sys
import warnings
from types import ModuleType

sys.path.append("src/teaching/programs/python")
from mw_heap import scalar_of

SECONDS_A_RUN = 0.1


class TooLong(BaseException):
    pass


def give_up(*_):
    raise TooLong


class Given:
    def __init__(self, table, start, goal):
        self.table, self.start, self.goal, self.cells = table, start, goal, list(table)
        self.asked, self.linked, self.has_aimed = {}, [], False

    def neighbours(self, cell):
        self.asked[cell] = True
        return list(self.table[cell][2])

    neighbors = neighbours

    def cost(self, cell, near):
        return self.table[cell][2][near]

    def position(self, cell):
        self.has_aimed = True
        return tuple(self.table[cell][0])

    def estimate(self, cell):
        self.has_aimed = True
        return self.table[cell][1]

    def link(self, cell, near):
        self.cost(cell, near)
        self.linked += [cell, near]


def answer_of(value):
    if isinstance(value, (list, tuple)):
        return {"type": "list", "items": [scalar_of(item) for item in value]}
    if isinstance(value, dict):
        return {"type": "table", "entries": [(scalar_of(key), scalar_of(item)) for key, item in value.items()]}
    return {"type": "scalar", "scalar": scalar_of(value)}


def run(code, entry, table, start, goal, seed):
    given = Given(table, start, goal)
    module = sys.modules["program"] = ModuleType("program")
    random.seed(seed)
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, SECONDS_A_RUN)
            exec(code, vars(module))
            answer = answer_of(getattr(module, entry)(given))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except BaseException as error:
        kind = "time" if isinstance(error, TooLong) else "error"
        return {"breakdown": {"kind": kind, "line": None}, "asked": [], "linked": []}
    return {"answer": answer, "asked": list(given.asked), "linked": given.linked, "hasAimed": given.has_aimed}


def results_of(order):
    try:
        code = compile(order["source"], "program", "exec")
    except SyntaxError:
        return None
    results = []
    for number in order["numbers"]:
        results.append(run(code, order["entry"], *problems[number]))
        if "breakdown" in results[-1]:
            break
    return results


warnings.simplefilter("ignore")
signal.signal(signal.SIGPROF, give_up)
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
sys.setrecursionlimit(3000)
orders, sys.stdin = sys.stdin, None
problems = []
for line in orders:
    order = json.loads(line)
    problems[order["known"] :] = order["problems"]
    # Or a sweep through all the problems would count against some program's time.
    gc.freeze()
    print(json.dumps(results_of(order)), flush=True)
