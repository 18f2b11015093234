"""Short ways to make Python `ast` nodes."""

import ast
from typing import Any


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def const(value: Any) -> ast.expr:
    return ast.Constant(value)


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def attribute(holder: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(holder, name, ast.Load())


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def set_attribute(holder: ast.expr, name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Attribute(holder, name, ast.Store())], value)


def named(name: str, value: ast.expr) -> ast.expr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def is_none(value: ast.expr, negated: bool = False) -> ast.expr:
    if isinstance(value, ast.Constant):  # Python warns about `1 is None`
        return const((value.value is None) != negated)
    return compare(value, ast.IsNot() if negated else ast.Is(), const(None))


def negation(value: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), value)


def suite(statements: list[ast.stmt]) -> list[ast.stmt]:
    return statements or [ast.Pass()]


def branch(test: ast.expr, then: list[ast.stmt], otherwise: list[ast.stmt] | None = None) -> ast.stmt:
    return ast.If(test, suite(then), otherwise or [])


def function(name: str, parameters: list[str], captured: list[str], body: list[ast.stmt]) -> ast.stmt:
    """What it captures is bound as it is now: each pass of a Kotlin loop has variables of its own."""
    arguments = ast.arguments(
        posonlyargs=[],
        args=[ast.arg(each) for each in parameters],
        kwonlyargs=[ast.arg(each) for each in captured],
        kw_defaults=[load(each) for each in captured],
        defaults=[],
    )
    return ast.FunctionDef(name=name, args=arguments, body=suite(body), decorator_list=[])


def located(tree: ast.AST, line: int) -> None:
    """Give each node that has no line the line of its parent."""
    pending = [(tree, line)]
    while pending:
        node, line = pending.pop()
        if node._attributes:
            line = getattr(node, "lineno", line)
            node.lineno = node.end_lineno = line  # type: ignore[attr-defined]
            node.col_offset = node.end_col_offset = -1  # type: ignore[attr-defined]
        pending += [(child, line) for child in ast.iter_child_nodes(node)]
