"""Blocks, branches, loops, lambdas and the `when` over a machine's states as text."""

from __future__ import annotations

from unsuspend_transform.ir import nodes as ir
from unsuspend_transform.ir.build import ends_abruptly, without_smart_cast
from unsuspend_transform.ir.constants import zero_value
from unsuspend_transform.ir.traversal import walk
from unsuspend_transform.lowering.slot_kinds import is_value_class
from unsuspend_transform.preview import calls  # noqa: F401  (registers its rules)
from unsuspend_transform.preview.expressions import container_of, type_test
from unsuspend_transform.preview.printer import Level, Printed, Printer, prints
from unsuspend_transform.preview.text import MARK, braces, comment, identifier, is_short, literal, mark
from unsuspend_transform.semantics.symbols import Variable
from unsuspend_transform.semantics.types import ClassType, FunctionType, Intersection, ParameterType

_DECLARATIONS = (ir.Declare, ir.Destructure)


def as_value(p: Printer, node: ir.Expr) -> Printed:
    """Any node where Kotlin wants an expression."""
    while isinstance(node, ir.Block) and len(node.statements) == 1 and node.statements[0].type == node.type:
        node = node.statements[0]
    lacks_else = isinstance(node, ir.If | ir.When) and not _yields_unit(node)
    if lacks_else or (isinstance(node, ir.Block) and not _increment(p, node)):
        return f"run {lambda_text(p, [], ir.Block(node.span, node.type, [node]), None)}", Level.POSTFIX
    text, level = p.printed(node)
    if level == Level.STATEMENT and not isinstance(node, ir.Unresolved):
        return f"run {_compact([text])}", Level.POSTFIX
    return text, level


def _yields_unit(node: ir.Expr) -> bool:
    """False where a node of type Unit, written as it is, would have another value or none."""
    if not node.type.is_unit:
        return True
    parts: list[ir.Expr | None] = []
    match node:
        case ir.If():
            parts = [node.then, node.otherwise]
        case ir.When():
            has_else = any(not each.conditions and not each.guard for each in node.branches)
            parts = [each.body for each in node.branches] if has_else else [None]
        case ir.Try():
            parts = [node.body, *(each.body for each in node.catches)]
        case ir.Block():
            parts = [*node.statements[-1:]]
    return all(
        each and (each.type.is_nothing or (each.type.is_unit and _yields_unit(each))) for each in parts
    )


def lines(p: Printer, node: ir.Expr, yields: bool = False) -> list[str]:
    """The statements of a block. With `yields`, the last of them is its value."""
    statements = _flattened(p, node)
    written = [mark(each.span[0]) + _line(p, each, yields and each is statements[-1]) for each in statements]
    last = statements[-1] if statements else None
    if yields and node.type.is_unit and last and not ends_abruptly(last):
        if not last.type.is_unit or not _yields_unit(last):
            written.append("Unit")
    for n in range(1, len(written)):
        if MARK.sub("", written[n]).startswith("{"):  # it would be a trailing lambda of the line before
            written[n - 1] += ";"
    return written


def _line(p: Printer, node: ir.Expr, is_value: bool) -> str:
    if not is_value and isinstance(node, ir.Cast) and node.kind == "known" and not node.type.is_nothing:
        node = node.value  # a result that is not used
    return (
        p.expression(node)
        if is_value and isinstance(node, ir.Block) and not node.type.is_unit
        else p.statement(node)
    )


def _flattened(p: Printer, node: ir.Expr) -> list[ir.Expr]:
    """Every variable has a name of its own, so nested blocks can be opened up."""
    if not isinstance(node, ir.Block) or node.origin in ("prefix", "postfix"):
        return [node]
    return [each for statement in node.statements for each in _flattened(p, statement)]


def block(p: Printer, node: ir.Expr, yields: bool = False) -> str:
    with p.scoped():
        return braces(lines(p, node, yields))


def _body(p: Printer, node: ir.Expr, yields: bool) -> tuple[str, bool]:
    """A branch, and whether it does without braces."""
    statements = _flattened(p, node)
    with p.scoped():
        written = lines(p, node, yields)
    bare = (
        len(written) == 1
        and is_short(written[0])
        and not isinstance(statements[0], (*_DECLARATIONS, ir.If, ir.Lambda))
    )
    return (written[0] if bare else braces(written)), bare


def _compact(written: list[str], opening: str = "") -> str:
    if len(written) <= 1 and is_short("".join(written)):
        return f"{{{opening} {''.join(written)} }}" if written or opening else "{}"
    return braces(written, opening)


@prints(ir.Block)
def _block(p: Printer, node: ir.Block) -> Printed:
    return _increment(p, node) or (
        f"run {lambda_text(p, [], ir.Block(node.span, node.type, node.statements), None)}",
        Level.POSTFIX,
    )


def _increment(p: Printer, node: ir.Block) -> Printed | None:
    if node.origin == "postfix" and isinstance(first := node.statements[0], ir.Declare) and first.value:
        place, change = first.value, node.statements[1]
    elif node.origin == "prefix":
        place, change = node.statements[-1], node.statements[0]
    else:
        return None
    stepped = change.arguments[-1] if isinstance(change, ir.Call) else getattr(change, "value", None)
    is_place = isinstance(place, ir.Get | ir.GetProperty) or (
        isinstance(place, ir.Call) and place.style == "index"
    )
    if not is_place or not isinstance(stepped, ir.Call) or stepped.function.is_suspend:
        return None
    target = p.expression(place, Level.POSTFIX)
    return (
        (target + stepped.operator, Level.POSTFIX)
        if node.origin == "postfix"
        else (stepped.operator + target, Level.PREFIX)
    )


@prints(ir.Comment)
def _comment(p: Printer, node: ir.Comment) -> Printed:
    code = f"{p.statement(node.statement)} " if node.statement else ""
    return code + comment(node.text) if node.text else "", Level.STATEMENT


@prints(ir.Declare)
def _declare(p: Printer, node: ir.Declare) -> Printed:
    variable, value = node.variable, node.value
    keyword, type = "var" if variable.mutable else "val", p.words.type(variable.type)
    if value is None:
        return _without_value(p, variable, keyword, type), Level.STATEMENT
    text = p.expression(value)
    takes_name = node.shadows and isinstance(value, ir.Get) and text == identifier(variable.hint)
    is_inferred = isinstance(value, ir.Lambda) or (
        isinstance(value, ir.Call) and value.type_arguments and not value.explicit_types
    )
    is_typed = node.explicit_type or variable.type != value.type or (variable.role != "named" and is_inferred)
    is_typed = is_typed and not isinstance(variable.type, Intersection) and variable.hint != "outcome"
    return (
        f"{keyword} {p.declare(variable, takes_name)}{f': {type}' * bool(is_typed)} = {text}",
        Level.STATEMENT,
    )


def _without_value(p: Printer, variable: Variable, keyword: str, type: str) -> str:
    name, kind = p.declare(variable), variable.type.settled()
    described = f" {comment(variable.description)}" if variable.description else ""
    if not variable.mutable:
        return f"val {name}: {type}"
    if kind.primitive:
        return f"var {name} = {literal(ir.Const((0, 0), kind, zero_value(kind)))}{described}"
    if kind.nullable or type == "Any?":
        return f"var {name}: {type} = null{described}"
    if isinstance(kind, ParameterType):
        absent = p.words.top_level(p.words.file.program.library.lookup("unsuspend", "absent")[0])
        return f"var {name}: {type} = {absent}(){described}"
    if is_value_class(kind) or kind.is_nothing:
        p.nullable.add(variable)
        return f"var {name}: {type}? = null{described}"
    return f"lateinit var {name}: {type}{described}"


def _is_plain(node: ir.Destructure) -> bool:
    return all(
        isinstance(each.value, ir.Call | ir.Unresolved) and not getattr(each.value, "continuation", None)
        for each in node.parts
    )


def _pattern(p: Printer, node: ir.Destructure) -> str:
    names = {}
    for part in node.parts:
        component = (
            part.value.function.name if isinstance(part.value, ir.Call) else getattr(part.value, "name", "")
        )
        names[int(component.removeprefix("component"))] = p.declare(part.variable)
    return f"({', '.join(names.get(n + 1, '_') for n in range(max(names, default=1)))})"


@prints(ir.Destructure)
def _destructure(p: Printer, node: ir.Destructure) -> Printed:
    value = p.expression(node.value) if node.value else p.names[node.source]
    keyword = "var" if any(each.variable.mutable for each in node.parts) else "val"
    if _is_plain(node):
        return f"{keyword} {_pattern(p, node)} = {value}", Level.STATEMENT
    whole = [f"val {p.declare(node.source)} = {value}"] if node.value else []
    return "\n".join([*whole, *map(p.statement, node.parts)]), Level.STATEMENT


def _binding(p: Printer, variable: Variable, body: ir.Expr) -> str:
    """A parameter of a loop or lambda. If the body starts by destructuring it, that moves here."""
    for first in body.statements if isinstance(body, ir.Block) else ():
        if isinstance(first, ir.Destructure) and first.source is variable and _is_plain(first):
            assert isinstance(body, ir.Block)
            body.statements = [each for each in body.statements if each is not first]
            return _pattern(p, first)
    return "_" if variable.name == "<unused var>" else p.declare(variable)


@prints(ir.If)
def _if(p: Printer, node: ir.If) -> Printed:
    yields = not node.type.is_unit and not node.type.is_nothing
    if node in p.last_in_state:
        _pass_on_last(p, node.then, node.otherwise)
    head = f"if ({p.expression(node.condition)})"
    then, bare = _body(p, node.then, yields)
    if node.otherwise is None:
        return f"{head} {then}", Level.STATEMENT
    chained = _flattened(p, node.otherwise)
    if len(chained) == 1 and isinstance(chained[0], ir.If):
        otherwise, also_bare = p.statement(chained[0]), False
    else:
        otherwise, also_bare = _body(p, node.otherwise, yields)
    if bare and also_bare and is_short(f"{head} {then} else {otherwise}", 96):
        return f"{head} {then} else {otherwise}", Level.LOOSE
    return (
        f"{head} {braces([then]) if bare else then} else {braces([otherwise]) if also_bare else otherwise}",
        Level.LOOSE,
    )


def _pass_on_last(p: Printer, *bodies: ir.Expr | None) -> None:
    p.last_in_state.update(each for body in bodies if body for each in _flattened(p, body)[-1:])


@prints(ir.When)
def _when(p: Printer, node: ir.When) -> Printed:
    yields, subject = not node.type.is_unit and not node.type.is_nothing, node.subject
    with p.scoped():
        head = "when"
        if subject and subject.value:
            is_plain = all(
                _test(subject.variable, each) for branch in node.branches for each in branch.conditions
            )
            if subject.variable.name is None and is_plain:
                head = f"when ({p.expression(subject.value)})"
            elif is_plain:
                head = f"when ({p.statement(subject)})"
            else:
                steps: list[ir.Expr] = [subject, ir.When(node.span, node.type, None, node.branches)]
                return p.printed(ir.Block(node.span, node.type, steps))
        entries = []
        for branch in node.branches:
            tests = [_condition(p, subject.variable if subject else None, each) for each in branch.conditions]
            guard = (
                f" {'if' if subject else '&&'} {p.expression(branch.guard, Level.AND)}"
                if branch.guard
                else ""
            )
            joined = (", " if subject else " || ").join(tests) or "else"
            entries.append(f"{mark(branch.span[0])}{joined}{guard} -> {_body(p, branch.body, yields)[0]}")
        if (
            not node.type.is_unit
            and all(branch.conditions or branch.guard for branch in node.branches)
            and p.explicit_casts
        ):
            entries.append("else -> throw NoWhenBranchMatchedException()")
        return f"{head} {braces(entries)}", Level.LOOSE


def _test(subject: Variable, condition: ir.Expr) -> bool:
    """Whether the condition has one of the forms that `when (subject)` allows."""
    inner = condition.value if isinstance(condition, ir.Not) else condition
    tested = inner.arguments[0] if isinstance(inner, ir.Call) and container_of(inner) else None
    tested = (
        condition.value
        if isinstance(condition, ir.Is)
        else condition.left
        if isinstance(condition, ir.Equals)
        else tested
    )
    return isinstance(tested and without_smart_cast(tested), ir.Get)


def _condition(p: Printer, subject: Variable | None, condition: ir.Expr) -> str:
    if subject is None:
        return p.expression(condition, Level.OR)
    if isinstance(condition, ir.Is):
        return type_test(p, condition)
    if isinstance(condition, ir.Equals):
        return p.expression(condition.right, Level.OR)
    container = container_of(condition.value if isinstance(condition, ir.Not) else condition)
    assert container is not None
    return f"{'!' * isinstance(condition, ir.Not)}in {p.expression(container, Level.ELVIS)}"


@prints(ir.While, ir.DoWhile, ir.For)
def _loop(p: Printer, node: ir.While | ir.DoWhile | ir.For) -> Printed:
    iterable = p.expression(node.iterable) if isinstance(node, ir.For) else ""
    with p.scoped():
        tag = p.tag(node.label, node.label.name or "loop", is_loop=True)
        if isinstance(node, ir.For):
            binding = _binding(p, node.variable, node.body)
            binding = "unused" if binding == "_" else binding
            text = f"for ({binding} in {iterable}) {_body(p, node.body, False)[0]}"
        elif isinstance(node, ir.While):
            text = f"while ({p.expression(node.condition)}) {_body(p, node.body, False)[0]}"
        else:
            text = f"do {braces(lines(p, node.body))} while ({p.expression(node.condition)})"
        return tag.definition() + text, Level.STATEMENT


@prints(ir.Try)
def _try(p: Printer, node: ir.Try) -> Printed:
    yields = not node.type.is_unit and not node.type.is_nothing
    text = f"try {block(p, node.body, yields)}"
    for catch in node.catches:
        with p.scoped():
            text += f" catch ({p.declare(catch.variable)}: {p.words.type(catch.variable.type)}) "
            text += block(p, catch.body, yields)
    return text + (f" finally {block(p, node.cleanup)}" if node.cleanup else ""), Level.LOOSE


@prints(ir.Throw)
def _throw(p: Printer, node: ir.Throw) -> Printed:
    return f"throw {p.expression(node.value)}", Level.LOOSE


@prints(ir.Return)
def _return(p: Printer, node: ir.Return) -> Printed:
    tag, value = p.tags.get(node.target), node.value
    is_bare = isinstance(value, ir.Const) and value.type.is_unit and node.target not in p.needs_unit
    return (
        f"return{tag.reference() if tag else ''}{'' if is_bare else ' ' + p.expression(value)}",
        Level.LOOSE,
    )


def _loop_label(p: Printer, target: object) -> str:
    innermost = next((tag for tag in reversed(p.tags.values()) if tag.is_loop), None)
    return "" if target not in p.tags or p.tags[target] is innermost else p.tags[target].reference()


@prints(ir.Break, ir.Continue)
def _jump(p: Printer, node: ir.Break | ir.Continue) -> Printed:
    return type(node).__name__.lower() + _loop_label(p, node.target), Level.LOOSE


@prints(ir.Goto)
def _goto(p: Printer, node: ir.Goto) -> Printed:
    assert p.switch is not None
    change = f"{p.names[p.switch.state]} = {node.target}"
    return (
        change if node in p.last_in_state else f"{change}\ncontinue{_loop_label(p, p.switch)}",
        Level.STATEMENT,
    )


@prints(ir.Switch)
def _switch(p: Printer, node: ir.Switch) -> Printed:
    with p.scoped():
        p.switch, p.explicit_casts = node, True
        tag, state = p.tag(node, "states", is_loop=True), p.names[node.state]
        entries = []
        for each in node.states:
            _pass_on_last(p, each.body)
            with p.scoped():
                body = braces(lines(p, each.body), f" {comment(each.title)}")
            entries.append(
                f"{mark(each.span[0], 'state', p.function_at, each.number)}{each.number} -> {body}"
            )
        text = f"when ({state}) {braces([*entries, f'else -> {p.expression(node.otherwise)}'])}"
        if node.thrown is not None:
            caught = p.declare(Variable("caught", node.thrown.type))
            handled: dict[int, list[str]] = {}
            for each in node.states:
                if each.handler is not None:
                    handled.setdefault(each.handler, []).append(str(each.number))
            table = [
                *(f"{', '.join(states)} -> {handler}" for handler, states in handled.items()),
                f"else -> throw {caught}",
            ]
            recovery = [f"{state} = when ({state}) {braces(table)}", f"{p.names[node.thrown]} = {caught}"]
            handling = braces(recovery, " // go to the handler of the state that threw")
            text = f"try {braces([text])} catch ({caught}: Throwable) {handling}"
        return f"{tag.definition()}while (true) {text}", Level.STATEMENT


def lambda_text(p: Printer, parameters: list[str], body: ir.Expr, label: ir.Label | None) -> str:
    statements = _flattened(p, body)
    if statements and isinstance(last := statements[-1], ir.Return) and last.target is label:
        body = ir.Block(body.span, last.value.type, [*statements[:-1], last.value])
    with p.scoped():
        written = lines(p, body, yields=label is None or label in p.needs_unit)
    return _compact(written, f" {', '.join(parameters)} ->" if parameters else "")


@prints(ir.Inlined)
def _inlined(p: Printer, node: ir.Inlined) -> Printed:
    pairs = zip(node.parameters, node.arguments, strict=True)
    bound: list[ir.Expr] = [ir.Declare(value.span, node.type, variable, value) for variable, value in pairs]
    with p.scoped():
        tag = p.tag(node.label, node.label.name or "inlined")
        p.needs_unit.add(node.label)
        text = lambda_text(p, [], ir.Block(node.span, node.type, [*bound, node.body]), node.label)
        return f"run {tag.definition()}{text}", Level.POSTFIX


@prints(ir.Lambda)
def _lambda(p: Printer, node: ir.Lambda) -> Printed:
    return function_literal(p, node, ""), Level.POSTFIX


def _as_reference(p: Printer, node: ir.Lambda) -> str | None:
    """`Type::name`, where that still means the same."""
    function = node.function
    body = function.body and without_smart_cast(function.body)
    if (
        not node.reference
        or function.completion
        or node.sam
        or not isinstance(body, ir.Call | ir.GetProperty)
    ):
        return None
    symbol = body.function if isinstance(body, ir.Call) else body.property
    if symbol.is_local or symbol.is_static or symbol.origin == "invoke" or (body.dispatch and body.receiver):
        return None
    subject, holder = body.receiver or body.dispatch, ""
    if symbol.owner is None:
        p.words.top_level(symbol)
    if isinstance(subject, ir.Get) and subject.variable in (function.receiver, *function.parameters):
        holder = p.words.type(subject.type)
    elif subject is not None and not p.is_left_out(subject):
        holder = p.expression(subject, Level.POSTFIX)
    return f"{holder}::{identifier(symbol.name)}"


def function_literal(p: Printer, node: ir.Lambda, callee: str) -> str:
    """With no `callee`, nothing may be there to infer its parameters from."""
    function = node.function
    assert function.body is not None
    body = function.body
    if reference := _as_reference(p, node):
        return reference
    if node.sam and isinstance(node.type, ClassType):
        callee = node.type.symbol.name
    with p.scoped():
        tag = p.tag(function.label, callee or "lambda")
        inputs = [*function.parameters, *filter(None, [function.completion])]
        if function.receiver and function.completion and not node.sam:
            inputs.insert(0, function.receiver)
        elif function.receiver:
            p.receivers.append((function.receiver, tag))
        if function.completion or not (callee and function.type.is_unit):
            p.needs_unit.add(function.label)
        if function.completion and function.type.is_unit and not body.type.is_nothing:
            body = ir.Block(body.span, function.type, [body, ir.Const(body.span, function.type, None)])
        is_typed = not callee or (node.forwards and not node.sam)
        used = {each.variable for each in walk(body) if isinstance(each, ir.Get)}
        if len(inputs) == 1 and inputs[0].name == "it" and not is_typed and inputs[0] not in used:
            inputs = []
        names = [_binding(p, each, body) + f": {p.words.type(each.type)}" * is_typed for each in inputs]
        text = lambda_text(p, [] if names == ["it"] else names, body, function.label)
        text = text if tag.name == callee else tag.definition() + text
    if (
        isinstance(node.type, FunctionType)
        and function.is_suspend
        and p.words.standalone
        and not callee
        and not names
    ):
        return text if function.receiver else f"suspend {text}"
    if node.sam and isinstance(node.type, ClassType):
        arguments = p.words.type_arguments(node.type.settled().parts())
        return f"{p.words.class_name(node.type.symbol)}{arguments} {text}"
    return text
