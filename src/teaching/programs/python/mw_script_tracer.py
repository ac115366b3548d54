"""Traces a script, or one call that it makes."""

from mw_tracer import GENERATOR, STEP, Tracer, is_hidden


class ScriptTracer(Tracer):
    def __init__(self, limits, send, abort):
        super().__init__(limits, send, abort, keeps_long_texts=True)
        self.top_level = None

    def begin_script(self, names, source, code):
        self.top_level = code
        self.comprehension_lines = source.comprehension_lines
        self.begin(names, source.used)

    def begin_call(self, frame, source):
        """The frame has started, but has run no line."""
        self.comprehension_lines = source.comprehension_lines
        self.begin(frame.f_globals, source.used)
        frame.f_trace = self.on_call(frame, "call", None)

    def end_script(self):
        """Adds the step that holds the final state."""
        while len(self.calls) > 1:
            self.pop()
        self.pending = STEP
        self.end_step()

    def on_call(self, frame, event, argument):
        return self.on_event if frame.f_code is self.top_level else super().on_call(frame, event, argument)

    def on_event(self, frame, event, argument):
        # Otherwise a comprehension that fills a grid would take a step for each cell.
        if event == "line" and frame.f_lineno in self.comprehension_lines and frame.f_lineno == self.calls[-1].line:
            return self.on_event
        return super().on_event(frame, event, argument)

    def on_return(self, frame, value):
        if frame.f_code is self.top_level:
            return
        if value is not None and not frame.f_code.co_flags & GENERATOR and not is_hidden("return", value, False):
            self.heap.put(self.calls[-1].shadow, "return", value)
            self.pending = STEP
        super().on_return(frame, value)
