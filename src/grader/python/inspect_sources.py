"""Compiles the files 0.source, 1.source and so on without running them, and writes a report on each.

Python 2 runs this too, so its type annotations are comments.
"""

import ast
import json
import os
import traceback

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# These give lists in Python 2, and iterators in Python 3.
LAZY_FUNCTIONS = ("map", "filter", "zip")


def imported_by(node):
    # type: (ast.AST) -> list[str]
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [node.module or ""] + [alias.name for alias in node.names]
    return []


def inspect(source):
    # type: (bytes) -> dict[str, Any]
    """Returns the source's syntax error, or else its imports and whether Python 2 and 3 may run it differently."""
    try:
        compile(source + b"\n", "source", "exec", 0, True)
        nodes = list(ast.walk(ast.parse(source + b"\n")))
    except Exception as error:
        message = "".join(traceback.format_exception_only(type(error), error))[-2000:]
        return {"error": message.decode("utf-8", "replace") if isinstance(message, bytes) else message}
    names = [name for node in nodes for name in imported_by(node)]
    ambiguous = any(isinstance(node, ast.Div) or getattr(node, "id", "") in LAZY_FUNCTIONS for node in nodes)
    return {"imports": ".".join(names).split("."), "is_ambiguous": ambiguous}


reports = []  # type: list[dict[str, Any]]
while os.path.exists("%d.source" % len(reports)):
    with open("%d.source" % len(reports), "rb") as file:
        reports.append(inspect(file.read()))
with open(".findings.json", "w") as findings:
    json.dump(reports, findings)
