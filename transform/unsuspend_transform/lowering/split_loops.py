"""Loops that contain a suspension point. kotlinc counts through ranges and arrays with no iterator."""

from __future__ import annotations

from collections.abc import Callable

from unsuspend_transform.ir import nodes as ir
from unsuspend_transform.ir.build import call, without_smart_cast
from unsuspend_transform.ir.constants import BITS, constant
from unsuspend_transform.ir.traversal import children, clone, rewrite_children
from unsuspend_transform.lowering.blocks import BasicBlock
from unsuspend_transform.lowering.emitter import Emitter, Exit, Sink, splits_to_sink
from unsuspend_transform.lowering.split_conditions import branch
from unsuspend_transform.lowering.split_operands import Use, evaluate_in_order, range_bounds
from unsuspend_transform.semantics.members import inherits
from unsuspend_transform.semantics.symbols import Variable
from unsuspend_transform.semantics.types import ClassType

_PROGRESSIONS = tuple(f"kotlin.ranges.{name}Progression" for name in ("Int", "Long", "Char"))


def _header(e: Emitter, node: ir.While | ir.For) -> str:
    """The loop's first line, as the title of its state."""
    if e.file.is_library or node.body.span == node.span:
        return "loop of the inlined function"
    return " ".join(e.file.source.text[node.span[0] : node.body.span[0]].split())


@splits_to_sink(ir.While)
def _while(e: Emitter, node: ir.While, sink: Sink) -> None:
    head, body, end = e.new_block(node, _header(e, node)), e.new_block(node.body, "loop body"), _end(e, node)
    e.enter(head)
    with e.scoped(Exit(node.label, end, head)):
        branch(e, node.condition, body, end)
        e.current = body
        e.into(node.body, None)
    e.goto(head)
    e.current = end


def _end(e: Emitter, node: ir.Expr) -> BasicBlock:
    return e.new_block(node, "after the loop")


@splits_to_sink(ir.DoWhile)
def _do_while(e: Emitter, node: ir.DoWhile, sink: Sink) -> None:
    from unsuspend_transform.lowering.splitting import run

    body, test, end = (
        e.new_block(node, "do"),
        e.new_block(node.condition, "condition of the loop"),
        _end(e, node),
    )
    e.enter(body)
    with e.scoped(Exit(node.label, end, test)):
        for statement in node.body.statements:
            run(e, statement)
        e.enter(test)
        branch(e, node.condition, body, end)
    e.current = end


@splits_to_sink(ir.For)
def _for(e: Emitter, node: ir.For, sink: Sink) -> None:
    bounds = range_bounds(node.iterable)
    last = children(bounds)[-1] if bounds else None  # the variable has its first value by then
    if not any(map(e.must_split, (last, node.iterator, node.has_next, node.next, node.body))):
        node.iterable = e.value(node.iterable)
        e.emit(e.whole(node))
        return
    if node.variable.name == "<destruct>":
        node.variable.name = None
    e.graph.repeated.add(node.variable)
    iterable = without_smart_cast(node.iterable)
    inner = _operand_of(iterable, "withIndex") if node.variable.name is None else None
    with e.scoped():
        if bounds:
            first, last = children(bounds)
            _count(e, node, first, last, bounds.function.name)
        elif (indexed := _operand_of(iterable, "indices")) and _size_name(indexed):
            _count(e, node, e.number(iterable.span, 0), e.field(indexed, _size_name(indexed)), "until")
        elif any(inherits(node.iterable.type, name) for name in _PROGRESSIONS):
            _progress(e, node)
        elif _is_indexed(inner or node.iterable):
            _index(e, node, inner or node.iterable, with_index=inner is not None)
        else:
            _iterate(e, node, with_index=inner is not None)


def _operand_of(node: ir.Expr, name: str) -> ir.Expr | None:
    symbol = node.function if isinstance(node, ir.Call) else getattr(node, "property", None)
    return (
        children(node)[0]
        if symbol and symbol.file.is_library and symbol.name == name and children(node)
        else None
    )


def _is_indexed(value: ir.Expr) -> bool:
    name = value.type.class_name
    return (name.startswith("kotlin.") and name.endswith("Array")) or name in (
        "kotlin.String",
        "kotlin.CharSequence",
    )


def _size_name(value: ir.Expr) -> str:
    if inherits(value.type, "kotlin.CharSequence"):
        return "length"
    return "size" if _is_indexed(value) or inherits(value.type, "kotlin.collections.Collection") else ""


def _loop(
    e: Emitter,
    node: ir.For,
    goes_on: Callable[[], ir.Expr],
    element: Callable[[], ir.Expr] | None,
    advance: Callable[[BasicBlock], None] | None,
) -> None:
    head, body, end = e.new_block(node, _header(e, node)), e.new_block(node.body, "loop body"), _end(e, node)
    again = e.new_block(node, "next pass of the loop")
    e.enter(head)
    with e.scoped(Exit(node.label, end, again)):
        branch(e, goes_on(), body, end)
        e.current = body
        if element:
            e.define(node.variable, e.value(element()), node.iterable.span)
        e.into(node.body, None)
    e.enter(again)
    if advance:
        advance(end)
    e.goto(head)
    e.current = end


def _step(e: Emitter, counter: ir.Get, name: str) -> None:
    stepped = e.method(clone(counter), name)
    e.emit(ir.Set(counter.span, e.unit_type, counter.variable, stepped, "++" if name == "inc" else "--"))


def _stop_at(e: Emitter, counter: ir.Get, last: ir.Expr, end: BasicBlock) -> None:
    """Stepping past the last value could overflow."""
    more = e.new_block(counter, "next pass of the loop")
    branch(e, e.equals(clone(counter), "==", clone(last)), end, more)
    e.current = more


def _count(e: Emitter, node: ir.For, first: ir.Expr, last: ir.Expr, kind: str) -> None:
    def converted(value: ir.Expr) -> ir.Expr:
        same = value.type.primitive == variable.type.primitive
        return value if same else e.method(value, f"to{variable.type.primitive}")

    variable = node.variable
    counter = e.define(variable, converted(e.value(first)), node.iterable.span)
    variable.mutable, variable.letter = True, "I" if variable.type.primitive == "Char" else ""
    known = constant(last)
    if isinstance(known, int) and variable.type.primitive in BITS:
        last = ir.Const(last.span, variable.type, known)
    last = converted(e.value(last))
    if known is None and not e.is_local(last):
        last = e.hold(last, "last", f"bound of the loop of line {e.line(node)}")
    operator = {"rangeTo": "<=", "downTo": ">="}.get(kind, "<")
    is_safe = operator == "<" or (known is not None and (isinstance(known, str) or abs(known) < 2**31 - 1))

    def advance(end: BasicBlock) -> None:
        if not is_safe:
            _stop_at(e, counter, last, end)
        _step(e, counter, "dec" if kind == "downTo" else "inc")

    _loop(e, node, lambda: e.compare(clone(counter), operator, clone(last)), None, advance)


def _progress(e: Emitter, node: ir.For) -> None:
    """A range with `step`, a reversed one, or one that is held in a value."""
    span, line, iterable = node.iterable.span, e.line(node), node.iterable
    stepped, reversed_range = _operand_of(iterable, "step"), _operand_of(iterable, "reversed")
    known_step = _known_step(iterable)
    whole = e.hold(_without_objects(e, iterable), "range", "")
    empty_check, end = e.new_block(node, "loop"), _end(e, node)
    branch(e, e.method(clone(whole), "isEmpty"), end, empty_check)
    e.current = empty_check
    if reversed_range is None:
        node.variable.mutable = True
        counter = e.define(node.variable, e.field(clone(whole), "first"), span)
    else:
        counter = e.hold(e.field(clone(whole), "first"), "index", f"counter of the loop of line {line}")
    last: ir.Expr | None = _known_start(e, reversed_range) if stepped is None else None
    last = last or e.hold(e.field(clone(whole), "last"), "last", f"last value of the loop of line {line}")
    step: ir.Expr = e.field(clone(whole), "step")
    step = (
        ir.Const(span, step.type, known_step)
        if known_step
        else e.hold(step, "step", f"step of the loop of line {line}")
    )

    def advance(end_of_loop: BasicBlock) -> None:
        _stop_at(e, counter, last, end_of_loop)
        moved = e.method(clone(counter), "plus", clone(step), operator="+")
        e.emit(ir.Set(span, e.unit_type, counter.variable, moved, "+="))

    element = (lambda: clone(counter)) if reversed_range else None
    _loop(e, node, lambda: ir.Const(span, e.boolean, True), element, advance)
    e.enter(end)


def _known_step(node: ir.Expr) -> int | None:
    if inner := _operand_of(node, "reversed"):
        step = _known_step(inner)
        return step and -step
    if inner := _operand_of(node, "step"):
        direction, size = _known_step(inner), constant(children(node)[1])
        return (size if direction > 0 else -size) if direction and isinstance(size, int) else None
    bounds = range_bounds(node)
    return (
        -1
        if bounds and bounds.function.name == "downTo"
        else 1
        if node.type.class_name.endswith("Range")
        else None
    )


def _known_start(e: Emitter, node: ir.Expr | None) -> ir.Expr | None:
    if node is not None and _operand_of(node, "indices"):
        return e.number(node.span, 0)
    bounds = range_bounds(node)
    return clone(children(bounds)[0]) if bounds and e.is_local(children(bounds)[0]) else None


def _without_objects(e: Emitter, node: ir.Expr) -> ir.Expr:
    """Evaluate `a..b step c` with its numbers, not a range object, waiting at each point."""
    bounds = range_bounds(_operand_of(node, "step"))
    if bounds is None or not isinstance(node, ir.Call):
        return e.value(node)
    operands = [*children(bounds), node.arguments[0]]
    uses = [
        Use(description="bound of a range", in_place=e.is_local(each), in_local=True) for each in operands
    ]
    *values, node.arguments[0] = evaluate_in_order(e, operands, uses)
    remaining = iter(values)
    rewrite_children(bounds, lambda _: next(remaining))
    return node


def _index(e: Emitter, node: ir.For, source: ir.Expr, with_index: bool) -> None:
    span, line = source.span, e.line(node)
    items = e.value(source)
    if not e.is_local(items):
        items = e.hold(items, "items", f"what the loop of line {line} goes through")
    index = e.hold(e.number(span, 0), "index", f"index of the loop of line {line}")
    index.variable.mutable = True
    size: ir.Expr = e.field(clone(items), _size_name(items))
    if items.type.class_name != "kotlin.CharSequence":
        size = e.hold(size, "size", f"length for the loop of line {line}")

    def element() -> ir.Expr:
        item = e.method(clone(items), "get", clone(index))
        item.style = "index"
        pair = node.variable.type
        if with_index and isinstance(pair, ClassType):
            return call(span, pair, pair.symbol.constructors[0], clone(index), item)
        return item

    _loop(
        e, node, lambda: e.compare(clone(index), "<", clone(size)), element, lambda _: _step(e, index, "inc")
    )


def _iterate(e: Emitter, node: ir.For, with_index: bool) -> None:
    span = node.iterable.span

    def on_iterable(part: ir.Expr) -> ir.Expr:
        return node.iterable if isinstance(part, ir.Get) and part.variable is node.source else part

    cursor: Variable = node.cursor
    e.define(cursor, e.value(rewrite_children(node.iterator, on_iterable)), span)
    counter = (
        e.ghost("I", f"counter of the loop of line {e.line(node)}", span, "hidden") if with_index else None
    )
    _loop(e, node, lambda: node.has_next, lambda: node.next, (lambda _: e.emit(counter)) if counter else None)
