"""The literals in a script's text: its constants, and the variables that a trial of the whole script can change."""

import ast

from mw_writes import hook

SEQUENCES = (ast.Tuple, ast.List)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


def constants_in(root, skipped=()):
    """The numbers and texts that are written there, without docstrings or repeats."""
    found = {}
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node in skipped or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            continue
        is_negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
        constant = node.operand if is_negated else node
        if not isinstance(constant, ast.Constant):
            waiting += reversed(list(ast.iter_child_nodes(node)))
        elif type(constant.value) is str:
            found[constant.value] = True
        elif type(constant.value) in (int, float) and abs(constant.value) < 1e308:
            found[-constant.value if is_negated else constant.value] = True
    return list(found)


def is_literal(node):
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True


def statements_in(body):
    """With those under `if __name__ == "__main__":` in its place."""
    for statement in body:
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            yield from statements_in(statement.body)
        else:
            yield statement


def pairs_in(target, value):
    """Each name that an assignment gives a value of its own, as in `rows, columns = 4, 5`."""
    if isinstance(target, ast.Name):
        yield target.id, value
    elif isinstance(target, SEQUENCES) and isinstance(value, SEQUENCES) and len(target.elts) == len(value.elts):
        for pair in zip(target.elts, value.elts):
            yield from pairs_in(*pair)


def names_assigned(node):
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from names_assigned(child)


class Literals(ast.NodeTransformer):
    def __init__(self, tree):
        self.tree = tree
        # By variable, the literal that is first assigned to it.
        self.nodes = {}
        self.read(tree.body)
        for statement in statements_in(tree.body):
            if isinstance(statement, ast.FunctionDef) and statement.name == "main":
                self.read(statement.body)

    def read(self, body):
        assigned = set()
        for statement in statements_in(body):
            if isinstance(statement, ast.AnnAssign) and not statement.value:
                continue
            if isinstance(statement, (ast.Assign, ast.AnnAssign)):
                for target in getattr(statement, "targets", None) or [statement.target]:
                    for name, value in pairs_in(target, statement.value):
                        if name not in assigned and is_literal(value):
                            self.nodes.setdefault(name, value)
            assigned.update(names_assigned(statement))

    def values(self):
        return {name: ast.literal_eval(node) for name, node in self.nodes.items()}

    def other_constants(self):
        return constants_in(self.tree, set(self.nodes.values()))

    def add_hooks(self):
        """Passes each literal through `_mw_literal(name, value)`."""
        ast.fix_missing_locations(self.visit(self.tree))

    def visit(self, node):
        names = [name for name, literal in self.nodes.items() if literal is node]
        node = self.generic_visit(node)
        for name in names:
            node = hook("literal", node, ast.Constant(name), node)
        return node
