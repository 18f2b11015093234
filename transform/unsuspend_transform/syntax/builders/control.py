"""Blocks, branches, loops and jumps."""

from __future__ import annotations

from unsuspend_transform.syntax import nodes
from unsuspend_transform.syntax.builders.words import label_of, name_of, word_of
from unsuspend_transform.syntax.literals import InvalidSyntax
from unsuspend_transform.syntax.nodes import Binding, Block, Expression, TypeRef
from unsuspend_transform.syntax.tokens import Token

Subject = tuple[Binding | None, Expression]


def block(start: int, end: int, statements: list[Expression]) -> Block:
    return Block(start, end, statements)


def broken(start: int, end: int) -> Expression:
    return nodes.Broken(start, end)


def if_else(
    start: int, end: int, condition: Expression, then: Expression | None, otherwise: Expression | None
) -> Expression:
    return nodes.If(start, end, condition, then, otherwise)


def for_loop(
    start: int, end: int, binding: Binding, _: Token, iterable: Expression, body: Expression | None
) -> Expression:
    return nodes.For(start, end, None, binding, iterable, body)


def while_loop(start: int, end: int, condition: Expression, body: Expression | None) -> Expression:
    return nodes.While(start, end, None, condition, body, False)


def do_loop(start: int, end: int, body: Expression | None, condition: Expression) -> Expression:
    return nodes.While(start, end, None, condition, body, True)


def try_catch(
    start: int, end: int, body: Block, catches: list[nodes.Catch] | None, cleanup: Block | None
) -> Expression:
    if not catches and not cleanup:
        raise InvalidSyntax("This `try` needs a `catch` or a `finally`")
    return nodes.Try(start, end, body, catches or [], cleanup)


def catch(start: int, end: int, _: object, name: Token, type: TypeRef, body: Block) -> nodes.Catch:
    return nodes.Catch(start, end, name_of(name), type, body)


def jump(start: int, end: int, keyword: Token, value: Expression | None = None) -> Expression:
    return nodes.Jump(start, end, word_of(keyword), label_of(keyword), value)


def when(
    start: int, end: int, subject: Subject | None, entries: list[nodes.WhenEntry | nodes.Broken]
) -> Expression:
    binding, value = subject or (None, None)
    return nodes.When(start, end, binding, value, entries)


def when_subject(start: int, end: int, value: Expression) -> Subject:
    return None, value


def when_variable(
    start: int, end: int, _modifiers: object, _keyword: Token, binding: Binding, value: Expression
) -> Subject:
    return binding, value


def when_entry(
    start: int, end: int, conditions: list[nodes.WhenCondition], guard: Expression | None, body: Expression
) -> nodes.WhenEntry:
    return nodes.WhenEntry(start, end, conditions, guard, body)


def condition(
    start: int, end: int, operator: Token | None, operand: Expression | TypeRef
) -> nodes.WhenCondition:
    return nodes.WhenCondition(start, end, word_of(operator) if operator else "==", operand)
