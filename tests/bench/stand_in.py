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
from mw_given import given_for, usage_of
from mw_run import answer_of

SECONDS_A_RUN = 0.1


class TooLong(BaseException):
    pass


def give_up(*_):
    raise TooLong


def run(code, entry, call):
    given = given_for(call, lambda *_: None)
    module = sys.modules["program"] = ModuleType("program")
    random.seed(call["seed"])
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, SECONDS_A_RUN)
            exec(code, vars(module))
            answer = answer_of(getattr(module, entry)(given))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except BaseException as error:
        kind = "time" if isinstance(error, TooLong) else "error"
        return {"failure": {"kind": kind, "line": None}, "asked": [], "linked": []}
    return {"answer": answer} | usage_of(given)


def results_of(order):
    try:
        code = compile(order["source"], "program", "exec")
    except SyntaxError:
        return None
    results = []
    for number in order["numbers"]:
        results.append(run(code, order["entry"], problems[number]))
        if "failure" in results[-1]:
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
