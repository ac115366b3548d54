"""Turns a program's exception into a RunFailure."""

import sys
import traceback

from mw_writes import FILE

# What LeetCode supplies unasked. Names that are as likely to be a mistyped variable, such as `count`, are left out.
SUPPLIED = {
    "typing": "List Dict Set Tuple Optional Deque DefaultDict Union Any Callable Iterable",
    "collections": "deque defaultdict Counter OrderedDict namedtuple",
    "heapq": "heappush heappop heapify heappushpop heapreplace nlargest nsmallest",
    "functools": "cache lru_cache reduce cmp_to_key",
    "itertools": "product permutations combinations pairwise accumulate chain",
    "bisect": "bisect_left bisect_right insort",
    "math": "inf sqrt ceil gcd hypot",
    "copy": "deepcopy",
    "sys": "maxsize",
}
IMPORTS = {module: f"import {module}" for module in SUPPLIED} | {
    name: f"from {module} import {name}" for module, names in SUPPLIED.items() for name in names.split()
}
ONE_FILE = "A program here is one file, and has only Python's standard library."


def message_of(error):
    return "".join(traceback.TracebackException.from_exception(error, limit=0).format_exception_only()).strip()


def script_message_of(error):
    """Says what to do where a script expects more than there is here."""
    if isinstance(error, SystemExit):
        return f"The program ended with exit code {error.code:d}." if isinstance(error.code, int) else str(error.code)
    if isinstance(error, ModuleNotFoundError) and error.name:
        if error.name.lstrip("_") in sys.stdlib_module_names:
            return (
                f"The module {error.name.lstrip('_')} is not here. A program has only Python's standard library, "
                "without the parts that need a window, a terminal or an operating system."
            )
        return f"The module {error.name} is not here. {ONE_FILE}"
    if type(error) is NameError and error.name in IMPORTS:
        return f"NameError: {error}. Add this line at the top: {IMPORTS[error.name]}"
    return message_of(error)


def failure_of(error, tracer, describe=message_of):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "error", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    if isinstance(error, RecursionError):
        # The last call has not begun, so the line to blame is the one that made it.
        failure = {"kind": "depth", "line": lines[-2] if len(lines) > 1 else None}
    else:
        failure = {"kind": "error", "message": describe(error), "line": lines[-1] if lines else None}
    if tracer.raised[0] is error:
        failure["steps"] = tracer.raised[1]
    return failure
