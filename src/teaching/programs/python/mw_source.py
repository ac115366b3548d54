"""What is known of a script from its text. It is kept, since Check runs one script many times."""

import ast
import dis
import warnings
from collections import defaultdict
from functools import cached_property, lru_cache
from types import CodeType

from mw_literals import Literals, constants_in
from mw_writes import FILE, rewritten

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def codes_in(code):
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return [code, *(each for one in inner for each in codes_in(one))]


def place_of(code):
    return code.co_name, code.co_firstlineno


class Definition:
    """A function, a class, or an assignment in a class's body."""

    def __init__(self, node, codes):
        self.node = node
        self.codes = codes

    @cached_property
    def names(self):
        nodes = ast.walk(self.node)
        return dict.fromkeys(filter(None, (getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes)))

    @cached_property
    def globals(self):
        steps = (step for code in self.codes for inner in codes_in(code) for step in dis.get_instructions(inner))
        return dict.fromkeys(step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"))

    @cached_property
    def constants(self):
        return constants_in(self.node)


class Source:
    def __init__(self, text):
        self.text = text
        self.compiled = {}
        self.tree = self.parse()
        nodes = list(ast.walk(self.tree))
        self.used = {type(node).__name__ for node in nodes}
        self.comprehension_lines = {node.lineno for node in nodes if isinstance(node, COMPREHENSIONS)}
        self.by_name = defaultdict(list)
        self.by_place = defaultdict(list)
        codes = defaultdict(list)
        for code in self.codes():
            codes[place_of(code)].append(code)
        for node in nodes:
            if isinstance(node, DEFINITIONS):
                self.define(node, codes)

    def define(self, node, codes):
        name = getattr(node, "name", "<lambda>")
        place = name, min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        definition = Definition(node, codes[place])
        self.by_name[name].append(definition)
        self.by_place[place].append(definition)
        for statement in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
                self.by_name[statement.targets[0].id].append(Definition(statement, []))

    def parse(self):
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(self.text, FILE)

    def codes(self, is_traced=False, replaces_literals=False):
        """Every code object, with the top level's first."""
        key = is_traced, replaces_literals
        if key not in self.compiled:
            tree = self.parse()
            if replaces_literals:
                Literals(tree).add_hooks()
            with warnings.catch_warnings(action="ignore"):
                self.compiled[key] = codes_in(compile(rewritten(tree) if is_traced else tree, FILE, "exec"))
        return self.compiled[key]

    @cached_property
    def literals(self):
        return Literals(self.tree)

    def reached_from(self, code):
        """The function's definition and, going by names alone, all that it may call."""
        reached = list(self.by_place.get(place_of(code), ()))
        for definition in reached:
            for name in definition.names:
                reached += [other for other in self.by_name.get(name, ()) if other not in reached]
        return reached


source_of = lru_cache(maxsize=1)(Source)
