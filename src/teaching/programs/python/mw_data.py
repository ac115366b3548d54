"""Copies a program's value as the Data of protocol.ts."""

from math import inf
from queue import Queue
from types import MethodType

from mw_heap import fields_of, is_plain_scalar, kind_of, scalar_of

MAX_DEPTH = 220
MAX_VALUES = 500_000
# Objects that point to one another are met again and again. Past this many values, such a one is copied without them.
MAX_REPEATED_VALUES = 20_000
LEFT_OUT = {"text": "…"}


def is_bound_to_data(value):
    """A search that is given `maze.successors` has its maze only through that method."""
    return type(value) is MethodType and kind_of(value.__self__) == "object"


def contents_of(value):
    """Its kind, and its items or its entries."""
    if is_bound_to_data(value):
        return "object", {"__self__": value.__self__}
    kind = kind_of(value)
    if kind == "object":
        return kind, fields_of(value)
    return kind, value.queue if isinstance(value, Queue) else value


class Copier:
    def __init__(self):
        self.ancestors = set()
        self.objects = set()
        self.values = 0
        self.repeated_values = 0

    def copy(self, value, is_in_repeat=False):
        if type(value) is str or is_plain_scalar(value):
            return value
        kind, contents = contents_of(value)
        if kind is None:
            return scalar_of(value, inf)
        is_repeat = id(value) in self.objects
        if id(value) in self.ancestors or len(self.ancestors) == MAX_DEPTH or self.values > MAX_VALUES:
            return LEFT_OUT
        if is_repeat and is_in_repeat and self.repeated_values > MAX_REPEATED_VALUES:
            return LEFT_OUT
        is_in_repeat |= is_repeat
        self.values += len(contents)
        self.repeated_values += len(contents) * is_in_repeat
        if kind == "object":
            self.objects.add(id(value))

        self.ancestors.add(id(value))
        data = {"kind": kind, "type": type(value).__name__}
        if kind in ("list", "set"):
            data["items"] = [self.copy(item, is_in_repeat) for item in contents]
        else:
            pairs = contents.items()
            data["entries"] = [(self.copy(key, is_in_repeat), self.copy(item, is_in_repeat)) for key, item in pairs]
        self.ancestors.remove(id(value))
        return data


def data_of(value):
    return Copier().copy(value)


def named_data(values):
    return [(name, data_of(value)) for name, value in values.items()]
