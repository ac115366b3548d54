"""Counts a script's lines, reports its calls, and unwinds it when it must stop."""

import sys
from math import inf
from sys import monitoring

from mw_writes import FILE

TOOL = 3
EVENTS = monitoring.events
LINE_EVENTS = EVENTS.LINE | EVENTS.JUMP
monitoring.use_tool_id(TOOL, "mazewalk")


class Halt(BaseException):
    pass


def line_at(code, offset):
    return next(line for start, end, line in code.co_lines() if start <= offset < end)


def program_line(frame):
    """The line of the program that led to this frame."""
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


class Monitor:
    def __init__(self, codes, limit):
        self.codes = codes
        self.lines = 0
        self.limit = limit
        # What the run ends with, once it has been halted.
        self.ending = None
        self.call_events = {}
        self.one_line_loops = set()

    def __enter__(self):
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        self.listen(LINE_EVENTS)
        return self

    def __exit__(self, *_):
        sys.settrace(None)
        monitoring.set_events(TOOL, 0)
        self.call_events.clear()
        self.listen(0)

    def listen(self, events):
        for code in self.codes:
            monitoring.set_local_events(TOOL, code, events | self.call_events.get(id(code), 0))

    def follow(self, codes, on_start, on_return, on_unwind):
        """`on_unwind` hears of every function, since Python cannot send that event for only some."""
        monitoring.register_callback(TOOL, EVENTS.PY_START, on_start)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, on_unwind)
        monitoring.set_events(TOOL, EVENTS.PY_UNWIND)
        self.call_events = {id(code): EVENTS.PY_START | EVENTS.PY_RETURN for code in codes}
        self.listen(LINE_EVENTS)

    def stop_counting(self):
        """For a traced run, whose tracer counts."""
        self.limit = inf
        self.listen(0)

    def stop(self, ending):
        """From here on every line raises, so that not even a bare `except:` can keep the script going."""
        if self.ending is None:
            self.ending = ending
        self.limit = -1
        sys.settrace(None)
        self.listen(LINE_EVENTS)

    def halt(self, **ending):
        self.stop(ending)
        raise Halt

    def abort(self, kind):
        self.halt(failure={"kind": kind, "line": program_line(sys._getframe())})

    def on_line(self, code, line):
        if self.lines >= self.limit:
            self.abort("lines")
        self.lines += 1

    def on_jump(self, code, source, target):
        """A loop that stays on one line has no line events."""
        if (id(code), source) not in self.one_line_loops:
            if target > source or line_at(code, source) != line_at(code, target):
                return monitoring.DISABLE
            self.one_line_loops.add((id(code), source))
        self.on_line(code, None)
