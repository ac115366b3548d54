"""Makes values from Data, and puts them into a program's variables."""

from collections import defaultdict, deque
from contextlib import suppress
from enum import Enum
from functools import cached_property
from math import inf
from queue import Queue

from mw_data import contents_of
from mw_heap import kind_of, scalar_of

PLAIN_TYPES = {each.__name__: each for each in (list, tuple, set, frozenset, dict)}


def refill(container, contents):
    container = container.queue if isinstance(container, Queue) else container
    container.clear()
    if isinstance(container, dict):
        for key, item in contents.items():
            container[key] = item
    elif isinstance(container, set):
        container.update(contents)
    else:
        container.extend(contents)


class Builder:
    """Takes types and odd scalars from `values`, or else from the program's own `names`."""

    def __init__(self, values, names):
        self.values = values
        self.names = names

    @cached_property
    def examples(self):
        """A container for each name of a type, and a scalar for each text."""
        containers, scalars, met = {}, {}, {}
        waiting = deque(self.values)
        while waiting:
            value = waiting.popleft()
            if type(value) in (str, int) or id(value) in met:
                continue
            met[id(value)] = value
            kind, contents = contents_of(value)
            if kind:
                containers.setdefault(type(value).__name__, value)
                waiting += [*contents, *contents.values()] if kind in ("dict", "object") else contents
            elif isinstance(scalar := scalar_of(value, inf), dict):
                scalars.setdefault(scalar["text"], value)
                if isinstance(value, Enum):
                    waiting += type(value)
        return containers, scalars

    def build(self, data):
        if not isinstance(data, dict):
            return data
        if "text" in data:
            return self.scalar(data)
        if "items" in data:
            contents = [self.build(item) for item in data["items"]]
        else:
            contents = {self.build(key): self.build(item) for key, item in data["entries"]}
        if data["type"] in PLAIN_TYPES:
            return PLAIN_TYPES[data["type"]](contents)
        return self.container(data["kind"], data["type"], contents)

    def scalar(self, data):
        if "complex" in data:
            return complex(*data["complex"])
        if "number" in data:
            return float(data["number"])
        if data["text"] in ("inf", "-inf", "nan"):
            return float(data["text"])
        with suppress(ValueError):
            return int(data["text"])
        return self.examples[1][data["text"]]

    def container(self, kind, name, contents):
        """No constructor of the program's is run, since its parameters are unknown."""
        example = self.examples[0].get(name)
        cls = self.names[name] if example is None else type(example)
        if issubclass(cls, (tuple, frozenset)):
            return (tuple if kind == "list" else frozenset).__new__(cls, contents)
        if kind == "object":
            value = object.__new__(cls) if cls.__module__ == "__main__" else cls()
            for field, item in contents.items():
                object.__setattr__(value, field, item)
            return value
        value = cls() if issubclass(cls, Queue) else cls.__new__(cls)
        if isinstance(example, defaultdict):
            value.default_factory = example.default_factory
        refill(value, contents)
        return value


def patched(old, path, new):
    """What takes the place of `old`. That is `old` itself wherever it can be changed."""
    kind, contents = contents_of(old)
    if not path:
        if isinstance(old, (list, set, dict, deque, Queue)) and kind == kind_of(new):
            refill(old, contents_of(new)[1])
            return old
        return new
    key, *rest = path
    part = patched(contents.get(key) if kind == "dict" and not rest else contents[key], rest, new)
    if isinstance(old, tuple):
        return tuple.__new__(type(old), (*old[:key], part, *old[key + 1 :]))
    if kind != "object":
        contents[key] = part
    elif part is not contents[key]:
        object.__setattr__(old, key, part)
    return old
