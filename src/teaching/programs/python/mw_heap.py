"""Keeps a shadow copy of each container that a program's variables reach, and records what changes in it.

The events are those of protocol.ts.
"""

from collections import defaultdict, deque
from enum import Enum
from itertools import compress, count, islice
from math import isfinite
from operator import is_not
from queue import Queue
from types import SimpleNamespace

CALLS, PRINTED, LINKED, ASKED, FIRST_FREE_ID = range(5)
MODULE = "program"
MAX_TEXT_LENGTH = 200
# A script's maze may be rows of text, or one text.
MAX_ROW_LENGTH = 5000
MAX_LINES_LENGTH = 100_000
# How much of a long text counts as one value, towards the limit on a trace.
CHARACTERS_PER_VALUE = 20
ABSENT = object()

# The part of a container that may have changed is one of these, or a list of keys.
ALL, TAIL = "all", "tail"


def is_plain_scalar(value):
    """Whether JSON holds it as it is. Texts are dealt with apart."""
    return (type(value) is int and abs(value) < 2**53) or value is None or type(value) is bool


def scalar_of(value, max_length=MAX_TEXT_LENGTH):
    if isinstance(value, Enum):
        return {"text": value.name or f"<{type(value).__name__}>"}
    if isinstance(value, str):
        return str(value) if len(value) <= max_length else value[:max_length] + "…"
    if is_plain_scalar(value):
        return value
    if type(value) is float:
        return {"text": repr(value), "number": value} if isfinite(value) else {"text": repr(value)}
    if type(value) is complex and isfinite(value.real) and isfinite(value.imag):
        return {"text": repr(value), "complex": [value.real, value.imag]}
    if type(value) in (range, complex) or (type(value) is int and value.bit_length() < 600):
        return {"text": repr(value)}
    # The program's own __repr__ is never run.
    return {"text": f"<{type(value).__name__}>"}


def kind_of(value):
    if isinstance(value, (Enum, type)):
        return None
    if isinstance(value, (list, tuple, deque, Queue)):
        return "list"
    if isinstance(value, (set, frozenset)):
        return "set"
    if isinstance(value, dict):
        return "dict"
    is_own = type(value).__module__ in (MODULE, "__main__")
    return "object" if is_own or type(value) is SimpleNamespace else None


def fields_of(value):
    slots = [name for owner in type(value).__mro__ for name in getattr(owner, "__slots__", ())]
    fields = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return fields | getattr(value, "__dict__", {})


class Shadow:
    __slots__ = "id", "kind", "container", "items", "slots", "length"

    def __init__(self, id, kind, container):
        self.id = id
        self.kind = kind
        # Keeping a reference stops Python from reusing its id().
        self.container = container
        self.items = []
        # By key: the key's slot, and the value there.
        self.slots = {}
        self.length = 0


class Heap:
    def __init__(self, keeps_long_texts):
        self.keeps_long_texts = keeps_long_texts
        self.events = []
        self.values_written = 0
        self.items_compared = 0
        self.shadows = {}
        # The defaultdicts, which can grow on a mere read.
        self.growing = []
        self.fresh = []
        self.ids = count(FIRST_FREE_ID)

    def create(self, kind, name, container=None):
        shadow = Shadow(next(self.ids), kind, container)
        self.events.append((shadow.id, kind, name))
        return shadow

    def splice(self, id, at, removed, added):
        self.values_written += len(added)
        self.events.append((id, at, removed, added))

    def encode(self, value):
        if type(value) is str:
            return value if len(value) <= MAX_TEXT_LENGTH else self.encode_long(value)
        if is_plain_scalar(value):
            return value
        shadow = self.shadows.get(id(value))
        if shadow is None:
            kind = kind_of(value)
            if kind is None:
                return scalar_of(value)
            shadow = self.shadows[id(value)] = self.create(kind, type(value).__name__, value)
            self.fresh.append(shadow)
            if isinstance(value, defaultdict):
                self.growing.append(shadow)
            if isinstance(value, Queue):
                self.shadows.setdefault(id(value.queue), shadow)
        return {"id": shadow.id}

    def encode_long(self, text):
        if not self.keeps_long_texts:
            return scalar_of(text)
        text = scalar_of(text, MAX_LINES_LENGTH if "\n" in text else MAX_ROW_LENGTH)
        self.values_written += len(text) // CHARACTERS_PER_VALUE
        return text

    def put(self, shadow, key, value):
        at, old = shadow.slots.get(key, (None, ABSENT))
        if old is value:
            return
        entry = None if value is ABSENT else (self.encode(key), self.encode(value))
        if at is None:
            shadow.slots[key] = shadow.length, value
            self.splice(shadow.id, shadow.length, 0, [entry])
            shadow.length += 1
        else:
            shadow.slots[key] = at, value
            self.splice(shadow.id, at, 1, [entry])

    def settle(self, dirty):
        """Writes the changes to every dirty container, and whatever is met for the first time."""
        for shadow, part in dirty.items():
            self.compare(shadow, part)
        for shadow in self.growing:
            growth = len(shadow.container) - len(shadow.slots)
            if growth > 0:
                self.compare(shadow, list(islice(reversed(shadow.container), growth))[::-1])
        while self.fresh:
            self.compare(self.fresh.pop(), ALL)

    def compare(self, shadow, part):
        container = shadow.container
        if shadow.kind == "list":
            return self.compare_list(shadow, container.queue if isinstance(container, Queue) else container, part)
        if shadow.kind == "object":
            container = fields_of(container)
        keys = [*shadow.slots, *container] if part is ALL else part
        self.items_compared += len(keys)
        for key in keys:
            if key in container:
                self.put(shadow, key, True if shadow.kind == "set" else container[key])
            elif key in shadow.slots:
                self.put(shadow, key, ABSENT)
                del shadow.slots[key]

    def compare_list(self, shadow, container, part):
        """Records one splice, or several single items where that is smaller, as in a binary heap."""
        old = shadow.items
        shared = min(len(old), len(container))

        def write(at, removed, added):
            if removed or added:
                self.splice(shadow.id, at, removed, [self.encode(item) for item in added])

        if part is TAIL:
            added = [container[index] for index in range(shared, len(container))]
            write(shared, len(old) - shared, added)
            old[shared:] = added
            return
        now = shadow.items = list(container)
        self.items_compared += len(now)
        differing = list(compress(count(), map(is_not, old, now)))
        start = differing[0] if differing else shared
        tail = min(shared - start, next(compress(count(), map(is_not, reversed(old), reversed(now))), shared))
        if 4 * len(differing) >= len(now) - start - tail:
            return write(start, len(old) - start - tail, now[start : len(now) - tail])
        for index in differing:
            write(index, 1, [now[index]])
        write(shared, len(old) - shared, now[shared:])
