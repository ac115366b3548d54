"""Follows the calls that a script makes of its own functions, to note them or to try one with other values."""

import sys
from collections import Counter
from contextlib import contextmanager
from sys import getrecursionlimit, setrecursionlimit

from mw_data import MAX_DEPTH, data_of, named_data
from mw_monitor import program_line
from mw_patch import Builder, patched
from mw_scope import Scope, data_among
from mw_tracer import GENERATOR, is_function

# Must match protocol.ts.
MAX_SEEN_CALLS = 3
COROUTINE, ASYNC_GENERATOR = 0x80, 0x200
CONSTRUCTORS = ("__init__", "__new__", "__post_init__")


def is_followed(code):
    is_resumable = code.co_flags & (GENERATOR | COROUTINE | ASYNC_GENERATOR)
    return is_function(code) and not is_resumable and code.co_name not in CONSTRUCTORS


@contextmanager
def room_to_copy():
    limit = getrecursionlimit()
    setrecursionlimit(min(limit + 2 * MAX_DEPTH, sys.maxsize))
    try:
        yield
    finally:
        setrecursionlimit(limit)


class Follower:
    """Hears of each call that is not made from within the same function, and keeps the variables of `main`."""

    def __init__(self, run):
        self.run = run
        self.occurrences = Counter()
        # By the id of its code, a function's outermost frame.
        self.frames = {}
        self.main_variables = {}

    def follow(self, name=None):
        codes = [code for code in self.run.codes if is_followed(code) and name in (None, code.co_name)]
        self.run.monitor.follow(codes, self.on_start, self.on_return, self.on_unwind)

    def on_start(self, code, _):
        if id(code) not in self.frames and self.run.monitor.ending is None:
            frame = self.frames[id(code)] = sys._getframe(1)
            self.occurrences[code.co_name] += 1
            self.begin(frame, self.occurrences[code.co_name] - 1)

    def on_return(self, code, _, value):
        if self.frames.get(id(code)) is sys._getframe(1):
            self.leave(code, value, None)

    def on_unwind(self, code, _, error):
        if self.frames.get(id(code)) is sys._getframe(1):
            self.leave(code, None, None if isinstance(error, SystemExit) else error)

    def leave(self, code, value, error):
        frame = self.frames.pop(id(code))
        if code.co_qualname == "main":
            self.main_variables = dict(frame.f_locals)
        if self.run.monitor.ending is None:
            self.end(frame, value, error)

    def begin(self, frame, occurrence):
        pass

    def end(self, frame, value, error):
        pass

    def outcome(self, value, variables, first_printed=0):
        printed = "".join(self.run.output[first_printed:])
        with room_to_copy():
            return {"returned": data_of(value), "printed": printed, "after": named_data(variables)}

    def script_outcome(self):
        return self.outcome(None, data_among(self.run.names | self.main_variables))


class Watcher(Follower):
    def start(self):
        literals = self.run.source.literals
        self.seen = []
        self.note("", 0, 0, (), literals.values(), literals.other_constants())
        # By frame: its SeenCall, its scope, and how much had been run and printed before it.
        self.open = {}
        self.follow()

    def note(self, name, occurrence, line, parameters, variables, constants):
        with room_to_copy():
            variables = named_data(variables)
        call = dict(name=name, occurrence=occurrence, line=line, parameters=parameters)
        self.seen.append(call | dict(variables=variables, constants=constants, lines=0))
        return self.seen[-1]

    def begin(self, frame, occurrence):
        if occurrence < MAX_SEEN_CALLS:
            scope = Scope(frame, self.run.source)
            line = program_line(frame.f_back) or 0
            name = frame.f_code.co_name
            call = self.note(name, occurrence, line, scope.parameters, scope.values(), scope.constants())
            self.open[frame] = call, scope, self.run.monitor.lines, len(self.run.output)

    def end(self, frame, value, error):
        if frame in self.open:
            call, scope, first_line, first_printed = self.open.pop(frame)
            call["lines"] = self.run.monitor.lines - first_line
            if error is None:
                call["outcome"] = self.outcome(value, scope.values(), first_printed)

    def result(self, ending, has_finished):
        for call, _, first_line, _ in self.open.values():
            call["lines"] = self.run.monitor.lines - first_line
        self.seen[0]["lines"] = self.run.monitor.lines
        if has_finished:
            self.seen[0]["outcome"] = self.script_outcome()
        return ending | {"seen": self.seen}


@contextmanager
def patching(monitor):
    """A patch that does not fit is no fault of the program's, so it is not reported as its error."""
    try:
        yield
    except Exception as error:
        message = f"Its variables could not be changed: {type(error).__name__}: {error}"
        monitor.halt(failure={"kind": "missing", "message": message, "line": None})


class CallTrial(Follower):
    def start(self):
        self.scope = None
        self.follow(self.run.trial["name"])

    def begin(self, frame, occurrence):
        if occurrence == self.run.trial["occurrence"]:
            self.scope = Scope(frame, self.run.source)
            with patching(self.run.monitor):
                self.scope.patch(self.run.trial["patches"])
            self.run.begin_at(frame)

    def end(self, frame, value, error):
        if not self.scope or frame is not self.scope.frame:
            return
        if error is not None:
            self.run.monitor.halt(failure=self.run.failure_of(error))
        self.run.monitor.halt(outcome=self.outcome(value, self.scope.values()))

    def result(self, ending, has_finished):
        # Whatever went wrong before the call has nothing to do with the patches.
        if self.scope:
            return ending
        return {"failure": {"kind": "missing", "line": None}}


class ScriptTrial(Follower):
    def start(self):
        self.follow("main")
        with patching(self.run.monitor):
            for patch in self.run.trial["patches"]:
                if patch["path"][0] not in self.run.source.literals.nodes:
                    raise NameError(patch["path"][0])

    def literal(self, name, value):
        with patching(self.run.monitor):
            for patch in self.run.trial["patches"]:
                if patch["path"][0] == name:
                    new = Builder([value], self.run.names).build(patch["value"])
                    value = patched(value, patch["path"][1:], new)
        return value

    def result(self, ending, has_finished):
        return {"outcome": self.script_outcome()} if has_finished else ending
