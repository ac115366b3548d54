"""The variables that a call can reach: its parameters, and the outer ones that it or its helpers mention."""

from collections import defaultdict
from types import FunctionType

from mw_data import is_bound_to_data
from mw_heap import ABSENT, kind_of
from mw_patch import Builder, patched
from mw_tracer import is_hidden
from mw_writes import FILE

# The flags of code that has `*args` and `**kwargs`.
VARARGS, VARKEYWORDS = 0x4, 0x8


def parameters_of(code):
    starred = bool(code.co_flags & VARARGS) + bool(code.co_flags & VARKEYWORDS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def is_data(name, value):
    if value is ABSENT:
        return False
    return is_bound_to_data(value) or not is_hidden(name, value, is_global=kind_of(value) is None)


def data_among(names):
    return {name: value for name, value in names.items() if is_data(name, value)}


def own_function(value):
    """The program's function that a value stands for, through a method or a wrapper such as `cache`."""
    while callable(value) and kind_of(value) is None:
        if type(value) is FunctionType and value.__code__.co_filename == FILE:
            return value
        value = getattr(value, "__func__", None) or getattr(value, "__wrapped__", None)
    return None


class Closure:
    """A function's closure variables, read and written as a frame's are."""

    def __init__(self, function):
        self.cells = dict(zip(function.__code__.co_freevars, function.__closure__ or ()))

    def get(self, name, default):
        try:
            return self.cells[name].cell_contents
        except ValueError:
            return default

    def __setitem__(self, name, value):
        self.cells[name].cell_contents = value


class Scope:
    def __init__(self, frame, source):
        self.frame = frame
        self.source = source
        self.parameters = parameters_of(frame.f_code)
        # By name, each namespace that has it. A helper may read a global that is named like a parameter.
        self.homes = defaultdict(list)
        self.definitions = []
        self.functions = set()
        self.add_names(frame.f_locals, (*self.parameters, *frame.f_code.co_freevars))
        self.add_code(frame.f_code)
        for homes in self.homes.values():
            homes.sort(key=lambda home: home is frame.f_globals)
        self.note_arguments()

    def add_names(self, home, names):
        for name in names:
            self.homes[name].append(home)
        for name in names:
            function = own_function(home.get(name, ABSENT))
            if function and function not in self.functions:
                self.functions.add(function)
                closure = Closure(function)
                self.add_names(closure, closure.cells)
                self.add_code(function.__code__)

    def add_code(self, code):
        for definition in self.source.reached_from(code):
            if definition not in self.definitions:
                self.definitions.append(definition)
                self.add_names(self.frame.f_globals, definition.globals)

    def note_arguments(self):
        self.arguments = {name: self.frame.f_locals[name] for name in self.parameters}

    def values(self):
        """A parameter is the object that was passed, whatever its name has been given since."""
        return data_among({name: homes[0].get(name, ABSENT) for name, homes in self.homes.items()} | self.arguments)

    def constants(self):
        return list(dict.fromkeys(each for definition in self.definitions for each in definition.constants))

    def patch(self, patches):
        builder = Builder(self.values().values(), self.frame.f_globals)
        # All are built first, while the examples are still there.
        for (name, *path), value in [(patch["path"], builder.build(patch["value"])) for patch in patches]:
            homes = self.homes[name]
            old = homes[0].get(name, ABSENT)
            new = patched(old, path, value)
            for home in homes:
                if home.get(name, ABSENT) is old:
                    home[name] = new
        self.note_arguments()
