"""Values, calls and operators."""

from __future__ import annotations

from unsuspend_transform.syntax import literals, nodes
from unsuspend_transform.syntax.builders.words import label_of, name_of, text_of, word_of
from unsuspend_transform.syntax.nodes import Argument, Expression, Lambda, TypeArgument, TypeRef
from unsuspend_transform.syntax.tokens import Token

_LOOSEST_FIRST = ("||", "&&", "== != === !==", "< > <= >=", "in !in is !is", "?:", "infix", ".. ..<", "+ -")
_PRECEDENCE = {
    operator: level
    for level, operators in enumerate((*_LOOSEST_FIRST, "* / %", "as as?"))
    for operator in operators.split()
}

# An operand, with a span that includes its parentheses.
Term = tuple[int, int, Expression]
Operation = tuple[Token, tuple[int, int, Expression | TypeRef]]


def name(start: int, end: int, token: Token) -> Expression:
    return nodes.Name(start, end, token.value.strip("`"))


def literal(start: int, end: int, token: Token) -> Expression:
    return literals.constant(start, end, token.value)


def this(start: int, end: int, token: Token) -> Expression:
    return nodes.This(start, end, label_of(token))


def super_expression(
    start: int, end: int, token: Token, arguments: list[TypeArgument] | None, label: Token | None
) -> Expression:
    supertype = arguments[0].type if arguments else None
    return nodes.Super(start, end, supertype, text_of(label) if label else label_of(token))


def template(start: int, end: int, quote: Token, pieces: list[Token | Expression] | None) -> Expression:
    decode = literals.raw_text if quote.value.endswith('"""') else literals.unescape
    parts = [decode(piece.value) if isinstance(piece, Token) else piece for piece in pieces or ()]
    texts = [part for part in parts if isinstance(part, str)]
    if len(texts) == len(parts):
        return nodes.Literal(start, end, "String", "".join(texts))
    return nodes.Template(start, end, parts)


def string_name(start: int, end: int, token: Token) -> Expression:
    word = token.value.lstrip("$")
    start = end - len(word)
    return nodes.This(start, end, None) if word == "this" else nodes.Name(start, end, word.strip("`"))


def member(start: int, end: int, receiver: Expression, dot: Token, token: Token) -> Expression:
    return nodes.Member(start, end, receiver, name_of(token), dot.value == "?.")


def member_expression(
    start: int, end: int, receiver: Expression, dot: Token, value: Expression
) -> Expression:
    if not isinstance(value, nodes.Name):
        raise literals.InvalidSyntax(
            "unsuspend reads only a name in `.( )`: put the function in a `val` first"
        )
    return nodes.Member(start, end, receiver, value, dot.value == "?.")


def call(
    start: int,
    end: int,
    callee: Expression,
    type_arguments: list[TypeArgument] | None,
    arguments: list[Argument],
    trailing: Lambda | None,
) -> Expression:
    return nodes.Call(start, end, callee, type_arguments or [], arguments, trailing)


def lambda_call(
    start: int, end: int, callee: Expression, type_arguments: list[TypeArgument] | None, trailing: Lambda
) -> Expression:
    return nodes.Call(start, end, callee, type_arguments or [], [], trailing)


def argument(start: int, end: int, star: Token | None, value: Expression) -> Argument:
    return Argument(start, end, None, value, star is not None)


def named_argument(
    start: int, end: int, token: Token, _: Token, star: Token | None, value: Expression
) -> Argument:
    return Argument(start, end, text_of(token), value, star is not None)


def instantiation(start: int, end: int, base: Expression, type_arguments: list[TypeArgument]) -> Expression:
    return nodes.Instantiation(start, end, base, type_arguments)


def index(start: int, end: int, receiver: Expression, indices: list[Argument]) -> Expression:
    return nodes.Index(start, end, receiver, [each.value for each in indices])


def collection(start: int, end: int, items: list[Argument] | None) -> Expression:
    return nodes.Collection(start, end, [item.value for item in items or ()])


def reference(start: int, end: int, receiver: Expression, token: Token) -> Expression:
    return nodes.Reference(start, end, receiver, name_of(token))


def bare_reference(start: int, end: int, token: Token) -> Expression:
    return nodes.Reference(start, end, None, name_of(token))


def lambda_literal(start: int, end: int, statements: list[Expression]) -> Lambda:
    return Lambda(start, end, None, None, statements)


def lambda_with_arrow(
    start: int, end: int, parameters: list[nodes.Binding] | None, statements: list[Expression]
) -> Lambda:
    return Lambda(start, end, None, parameters or [], statements)


def labelled(start: int, end: int, label: Token, target: Expression) -> Expression:
    if isinstance(target, (Lambda, nodes.For, nodes.While)):
        target.label = label.value[:-1].strip("`")
    return target


def annotated(start: int, end: int, annotations: list[nodes.Annotation], target: Expression) -> Expression:
    kept = [annotation for annotation in annotations if annotation.name == "Suppress"]
    return nodes.Annotated(start, end, kept, target) if kept else target


def assignment(start: int, end: int, target: Expression, operator: Token, value: Expression) -> Expression:
    return nodes.Assignment(start, end, word_of(operator), target, value)


def prefix(start: int, end: int, operator: Token, operand: Expression) -> Expression:
    if operator.value == "!!":  # before its operand, this is two negations
        return nodes.Unary(start, end, "!", nodes.Unary(start + 1, end, "!", operand, False), False)
    return nodes.Unary(start, end, word_of(operator), operand, False)


def postfix(start: int, end: int, operand: Expression, operator: Token) -> Expression:
    return nodes.Unary(start, end, word_of(operator), operand, True)


def term(start: int, end: int, operand: Expression) -> Term:
    return start, end, operand


def operation(start: int, end: int, operator: Token, right: Term) -> Operation:
    return operator, right


def type_operation(start: int, end: int, operator: Token, type: TypeRef) -> Operation:
    return operator, (type.start, end, type)


def binary(start: int, end: int, leftmost: Expression, operations: list[Operation]) -> Expression:
    """Fold a flat run of operators by precedence, from the left."""
    waiting: list[tuple[Term, Token, int]] = []
    current: Term = (start, start, leftmost)
    for operator, (right_start, right_end, right) in operations:
        level = _PRECEDENCE.get(operator.value, _PRECEDENCE["infix"])
        while waiting and waiting[-1][2] >= level:
            current = _apply(*waiting.pop()[:2], current)
        if isinstance(right, TypeRef):
            tested = nodes.TypeOperation(current[0], right_end, word_of(operator), current[2], right)
            current = (current[0], right_end, tested)
        else:
            waiting.append((current, operator, level))
            current = (right_start, right_end, right)
    while waiting:
        current = _apply(*waiting.pop()[:2], current)
    return current[2]


def _apply(left: Term, operator: Token, right: Term) -> Term:
    start, end = left[0], right[1]
    if operator.kind == "NAME":
        return start, end, nodes.Infix(start, end, left[2], name_of(operator), right[2])
    return start, end, nodes.Binary(start, end, operator.value, left[2], right[2])
