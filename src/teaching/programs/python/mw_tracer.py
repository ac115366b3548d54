"""Follows a program line by line. A step is uninterrupted work on one line, and records the state at its end."""

import sys
from sys import getrecursionlimit
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from mw_given import Cells
from mw_heap import ABSENT, ASKED, CALLS, LINKED, PRINTED, Heap
from mw_writes import FILE, Writes

EVENTS_PER_MESSAGE = 4000
# Flags of code. A class's body is not OPTIMIZED.
OPTIMIZED, GENERATOR = 0x1, 0x20
# The part of the recursion limit that is left for Mazewalk's own calls.
SPARE_DEPTH = 100
HIDDEN_TYPES = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type, Cells)
# A line that a call has returned to gets another step only if it goes on to change something.
NOTHING, IF_CHANGED, STEP = range(3)


def is_function(code):
    """A lambda, a generator expression, a class's body or an annotation is only a part of a line."""
    return code.co_flags & OPTIMIZED and code.co_name[0] != "<" and code.co_name != "__annotate__"


def is_hidden(name, value, is_global):
    if isinstance(value, HIDDEN_TYPES) or name.startswith(("__", "_mw_", ".")):
        return True
    return is_global and (callable(value) or type(value).__module__ in ("typing", "__future__"))


class OpenCall:
    __slots__ = "frame", "shadow", "line", "seen", "dirty"

    def __init__(self, frame, shadow):
        self.frame = frame
        self.shadow = shadow
        self.line = 0
        self.seen = {}
        self.dirty = {}


class Tracer:
    def __init__(self, limits, send, abort, keeps_long_texts=False):
        self.limits = limits
        self.send = send
        self.abort = abort
        self.heap = Heap(keeps_long_texts)
        self.writes = Writes(self.heap.shadows)
        self.calls = []
        # The calls whose variables an inner function may assign to.
        self.shared = []
        self.lengths = {PRINTED: 0, LINKED: 0, ASKED: 0}
        self.steps = 0
        self.printed = 0
        self.pending = NOTHING
        # The last error that was raised, and the steps before it.
        self.raised = None, None

    @property
    def line(self):
        return self.calls[-1].line if self.calls else 0

    def begin(self, names, used):
        """`used` has the kinds of statement in the program. Without `global` or `nonlocal`, less needs watching."""
        self.globals = names
        self.has_nonlocal = "Nonlocal" in used
        self.push(None, "")
        self.read(self.calls[0])
        if "Global" in used:
            self.shared.append(self.calls[0])
        sys.settrace(self.on_call)

    def flush(self):
        """Sends the waiting events. A run with no step yet gets one, to hold what it printed."""
        if self.steps == 0:
            self.heap.settle({})
            self.heap.events.append(self.line)
        self.send(self.heap.events)
        self.heap.events.clear()

    def append(self, id, items):
        self.heap.splice(id, self.lengths[id], 0, items)
        self.lengths[id] += len(items)
        if self.pending:
            self.pending = STEP

    def print(self, text):
        self.printed += len(text)
        if self.printed > self.limits["printed"]:
            self.abort("printed")
        self.append(PRINTED, [text])

    def on_call(self, frame, event, _):
        code = frame.f_code
        if code.co_filename != FILE or not is_function(code):
            return None
        self.end_step()
        if len(self.calls) > getrecursionlimit() - SPARE_DEPTH:
            raise RecursionError("maximum recursion depth exceeded")
        self.push(frame, code.co_name)
        # A generator resumes in the middle of a line.
        self.calls[-1].line = frame.f_lineno
        self.pending = IF_CHANGED if frame.f_lineno != code.co_firstlineno and code.co_flags & GENERATOR else NOTHING
        if self.has_nonlocal and code.co_cellvars:
            self.shared.append(self.calls[-1])
        return self.on_event

    def on_event(self, frame, event, argument):
        if event == "line":
            self.end_step()
            call = self.calls[-1]
            call.line = frame.f_lineno
            self.pending = STEP
            call.dirty.clear()
        elif event == "return":
            self.on_return(frame, argument)
        elif argument[1] is not self.raised[0]:
            self.end_step()
            self.raised = argument[1], self.steps
            self.pending = IF_CHANGED
        return self.on_event

    def on_return(self, frame, value):
        # The run ends on the line that returns the answer.
        if self.pending and len(self.calls) == 2 and not self.calls[0].line:
            self.pending = STEP
        self.end_step()
        self.pop()
        # The globals have a line only where the top level is traced.
        self.pending = IF_CHANGED if self.calls[-1].line else NOTHING

    def pop(self):
        call = self.calls.pop()
        if self.shared and self.shared[-1] is call:
            self.shared.pop()
        self.heap.splice(CALLS, len(self.calls), 1, [])
        self.writes.dirty = self.calls[-1].dirty

    def push(self, frame, name):
        call = OpenCall(frame, self.heap.create("call", name))
        self.heap.splice(CALLS, len(self.calls), 0, [{"id": call.shadow.id}])
        self.calls.append(call)
        self.writes.dirty = call.dirty

    def read(self, call):
        now = dict(call.frame.f_locals.items()) if call.frame else dict(self.globals)
        seen = call.seen
        call.seen = now
        for name, value in now.items():
            if seen.get(name, ABSENT) is not value:
                self.heap.put(call.shadow, name, ABSENT if is_hidden(name, value, not call.frame) else value)
        for name in seen.keys() - now.keys():
            self.heap.put(call.shadow, name, ABSENT)

    def end_step(self):
        pending = self.pending
        self.pending = NOTHING
        if not pending:
            return
        heap = self.heap
        top = self.calls[-1]
        before = len(heap.events)
        for call in self.shared:
            self.read(call)
        self.read(top)
        heap.settle(top.dirty | self.writes.escaped if self.writes.escaped else top.dirty)
        if pending == IF_CHANGED and len(heap.events) == before:
            return

        if self.steps == self.limits["lines"]:
            self.abort("lines")
        if heap.values_written > self.limits["values"]:
            self.abort("values")
        if heap.items_compared > self.limits["compared"]:
            self.abort("compared")
        heap.events.append(top.line)
        self.steps += 1
        if self.steps % 500 == 0 or len(heap.events) > EVENTS_PER_MESSAGE:
            self.flush()
