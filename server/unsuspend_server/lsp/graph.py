"""The states of one machine, for the VS Code extension to draw."""

from typing import Any

from lsprotocol import types as lsp

from unsuspend_server.lsp import wording
from unsuspend_server.lsp.lookup import function_near
from unsuspend_server.lsp.server import Analysed, Server
from unsuspend_transform.facts import FunctionFacts, State


async def graph(ls: Server, params: Any) -> dict[str, object] | None:
    """The machine at the position, or else the closest one in the file."""
    file = await ls.analysed(params.uri)
    if file is None:
        return None
    offset = file.positions.offset(lsp.Position(params.position.line, params.position.character))
    function = function_near(file.facts, offset)
    if function is None or not function.states:
        machines = (function for function in file.facts.functions if function.states)
        function = min(machines, key=lambda machine: abs(machine.name_span.start - offset), default=None)
    if function is None:
        return None
    return {
        "name": function.name,
        "className": function.class_name,
        "summary": wording.summary(function),
        "position": file.positions.position(function.name_span.start),
        "states": [_state(file, function, state) for state in function.states],
    }


def _state(file: Analysed, function: FunctionFacts, state: State) -> dict[str, object]:
    point = next((point for point in function.points if point.label == state.number), None)
    return {
        "number": state.number,
        "heading": f"label {wording.label_number(point)}" if point else _heading(state),
        "title": state.title,
        "restores": wording.saved_values(point) if point else [],
        "range": file.positions.range(state.span),
        "transitions": [transition._asdict() for transition in state.transitions],
    }


def _heading(state: State) -> str:
    return f"state {state.number}" if state.number < 0 else f"label {state.number}"
