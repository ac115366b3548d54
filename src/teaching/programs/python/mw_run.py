"""Runs one call of a task's function, and sends the messages of protocol.ts."""

import ast
import builtins
import contextlib
import io
import json
import random
import symtable
import sys
import threading
from collections import deque
from types import ModuleType

from mw_failure import failure_of
from mw_given import given_for, usage_of
from mw_heap import MODULE, scalar_of
from mw_tracer import SPARE_DEPTH, Tracer
from mw_writes import FILE, rewritten


class Aborted(BaseException):
    pass


class Output(io.TextIOBase):
    def __init__(self, show):
        self.show = show

    def write(self, text):
        self.show(text)
        return len(text)


def refuse_to_wait(*_):
    raise RuntimeError("This would wait for ever. Is it get() on an empty Queue?")


def refuse_input(*_):
    raise RuntimeError("There is nobody to answer input(). The maze is given to your function.")


threading.Condition.wait = refuse_to_wait
builtins.input = refuse_input


def answer_of(value):
    answer = {"type": type(value).__name__}
    if isinstance(value, (list, tuple, deque)):
        answer["items"] = [scalar_of(item) for item in value]
    elif isinstance(value, dict):
        answer["entries"] = [(scalar_of(key), scalar_of(item)) for key, item in value.items()]
    else:
        answer["scalar"] = scalar_of(value)
    return answer


def defines(source, name):
    """Known without a run, since the top level of a program that was written for something else may never end."""
    names = symtable.symtable(source, FILE, "exec")
    if name not in names.get_identifiers():
        return False
    symbol = names.lookup(name)
    return symbol.is_assigned() or symbol.is_imported() or symbol.is_declared_global()


def run(text, post):
    call = json.loads(text)
    is_traced = call["isTraced"]
    has_ended = False

    def end(**outcome):
        nonlocal has_ended
        sys.settrace(None)
        if has_ended:
            return
        has_ended = True
        if is_traced:
            tracer.flush()
        post(json.dumps({"result": outcome | usage_of(given)}))

    # A bare `except:` would swallow what is raised here, so the result goes first, and the page then ends the worker.
    def abort(kind):
        end(failure={"kind": kind, "line": tracer.line or None})
        raise Aborted

    def ignore(*_):
        pass

    tracer = Tracer(call["limits"], lambda events: post(json.dumps({"events": events})), abort)
    given = given_for(call, tracer.append if is_traced else ignore)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    sys.stdout = sys.stderr = Output(tracer.print if is_traced else ignore)
    sys.setrecursionlimit(call["limits"]["depth"] + SPARE_DEPTH)
    random.seed(call["seed"])
    try:
        tree = ast.parse(call["source"], FILE)
        if not defines(call["source"], call["entry"]):
            return end(failure={"kind": "missing", "line": None})
        used = {type(node).__name__ for node in ast.walk(tree)}
        if is_traced:
            vars(module).update(tracer.writes.hooks())
        # A script may end with sys.exit(), and its function is there all the same.
        with contextlib.suppress(SystemExit):
            exec(compile(rewritten(tree) if is_traced else tree, FILE, "exec"), vars(module))
        entry = getattr(module, call["entry"], None)
        if not callable(entry):
            return end(failure={"kind": "missing", "line": None})
        if is_traced:
            tracer.begin(vars(module), used)
        answer = entry(given)
        sys.settrace(None)
        end(answer=answer_of(answer))
    except BaseException as error:
        sys.settrace(None)
        end(failure=failure_of(error, tracer))
