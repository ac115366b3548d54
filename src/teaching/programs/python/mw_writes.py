"""Rewrites a program so that its stores and calls say which containers they may change.

Comparing every container after every line would take time that grows with the square of the maze.
"""

import ast
from collections import deque
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType

from mw_given import Cells
from mw_heap import ALL, TAIL

FILE = "<program>"

# Built-ins that change nothing. Those from `locals` on must also be called from the program's own frame.
READ_ONLY = frozenset(
    "len min max sum sorted any all print isinstance abs next iter repr join format get items keys values copy "
    "index count locals globals vars dir eval exec".split()
)
BY_KEY = frozenset("add discard remove pop setdefault".split())
AT_TAIL = frozenset(("append", "extend", "pop"))
MUTATING = BY_KEY | AT_TAIL | frozenset("appendleft popleft insert sort reverse update clear put put_nowait".split())


def hook(name, node, *arguments):
    call = ast.Call(ast.Name("_mw_" + name, ast.Load()), list(arguments), [])
    return ast.copy_location(call, node)


class Rewriter(ast.NodeTransformer):
    def visit_Call(self, node):
        if isinstance(node.func, ast.Attribute):
            node.func.is_called = True
        self.generic_visit(node)
        node.func = hook("call", node.func, node.func)
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node.value, node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("field", node.value, node.value, ast.Constant(node.attr))
        elif node.attr in MUTATING and not hasattr(node, "is_called"):
            return hook("escape", node, node)
        return node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.target, ast.Name):
            node.value = hook("in_place", node.value, ast.Name(node.target.id, ast.Load()), node.value)
        return node

    def visit_MatchValue(self, node):
        return node


def rewritten(tree):
    return ast.fix_missing_locations(Rewriter().visit(tree))


class Items:
    """Stands in for a container during one store."""

    def __init__(self, writes, container):
        self.writes = writes
        self.container = container

    def __getitem__(self, key):
        # This is the read of `x[k] += ...`, which may change the item in place.
        item = self.container[key]
        self.writes.mark_dirty(item)
        return item

    def __setitem__(self, key, value):
        self.container[key] = value
        self.writes.mark_key_dirty(self.container, key)

    def __delitem__(self, key):
        del self.container[key]
        self.writes.mark_key_dirty(self.container, key)


class Writes:
    """What the rewritten program calls. A container stays dirty until the line ends, since it may change after a call."""

    def __init__(self, shadows):
        self.shadows = shadows
        self.dirty = {}
        # Containers whose methods have been passed on as values, and so may change at any time.
        self.escaped = {}

    def hooks(self):
        return {"_mw_" + name: getattr(self, name) for name in ("call", "items", "field", "escape", "in_place")}

    def mark_dirty(self, container, part=ALL):
        shadow = self.shadows.get(id(container))
        if shadow:
            self.dirty[shadow] = ALL if shadow in self.dirty else part

    def mark_key_dirty(self, container, key):
        shadow = self.shadows.get(id(container))
        if shadow.kind == "list":
            self.dirty[shadow] = ALL
        elif self.dirty.setdefault(shadow, []) is not ALL:
            self.dirty[shadow].append(key)

    def call(self, function):
        inner = function.__func__ if type(function) is MethodType else function
        if type(inner) is FunctionType:
            if inner.__code__.co_filename == FILE or isinstance(getattr(function, "__self__", None), Cells):
                return function
        elif isinstance(function, type) or (type(function) is BuiltinFunctionType and function.__name__ in READ_ONLY):
            return function

        def marking(*args, **kwargs):
            self.mark_call_dirty(function, args, kwargs)
            return function(*args, **kwargs)

        return marking

    def mark_call_dirty(self, function, args, kwargs):
        if type(function) is partial:
            return self.mark_call_dirty(function.func, function.args + args, kwargs)
        owner = getattr(function, "__self__", None)
        shadow = self.shadows.get(id(owner))
        if not shadow or type(function) is not BuiltinFunctionType:
            for each in (owner, *args, *kwargs.values()):
                self.mark_dirty(each)
        elif shadow.kind != "list" and function.__name__ in BY_KEY and args and args[0].__hash__:
            self.mark_key_dirty(owner, args[0])
        else:
            is_bounded = isinstance(owner, deque) and owner.maxlen is not None
            is_at_tail = function.__name__ in AT_TAIL and not (function.__name__ == "pop" and args)
            self.mark_dirty(owner, TAIL if shadow.kind == "list" and is_at_tail and not is_bounded else ALL)

    def items(self, container):
        shadow = self.shadows.get(id(container))
        return Items(self, container) if shadow and shadow.kind != "object" else container

    def field(self, owner, name):
        self.mark_dirty(owner)
        self.mark_dirty(getattr(owner, "__dict__", {}).get(name))
        return owner

    def escape(self, method):
        shadow = self.shadows.get(id(getattr(method, "__self__", None)))
        if shadow:
            self.escaped[shadow] = ALL
        return method

    def in_place(self, target, value):
        self.mark_dirty(target)
        return value
