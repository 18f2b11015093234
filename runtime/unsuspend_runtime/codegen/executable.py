"""A workspace as something that can be started."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from unsuspend_runtime.codegen.compiler import Probes
from unsuspend_runtime.codegen.functions import compile_function
from unsuspend_runtime.codegen.linker import Hook, Linker
from unsuspend_runtime.codegen.problems import CannotRun
from unsuspend_transform.analysis import entry_kind
from unsuspend_transform.facts import Diagnostic, FunctionFacts
from unsuspend_transform.ir import nodes as ir
from unsuspend_transform.ir.build import call, get
from unsuspend_transform.semantics.symbols import FunctionSymbol, Variable
from unsuspend_transform.source import Source, Span
from unsuspend_transform.workspace import Workspace


class Entry(NamedTuple):
    call: Callable[..., Any]  # takes a continuation if it is suspending
    is_suspend: bool


def link(
    workspace: Workspace, hooks: Mapping[tuple[str, int], Hook] | None = None, probes: Probes | None = None
) -> Executable:
    """`hooks` are called with the frame, just before the call at a function's label."""
    program = workspace.program()
    errors = [(file.source, each) for path, file in program.files.items() for each in workspace.errors(path)]
    if errors:
        raise CannotRun(errors)
    located = {
        (_frame_class(workspace, name, label), label): hook for (name, label), hook in (hooks or {}).items()
    }
    return Executable(workspace, Linker(located, probes))


def _refusal(workspace: Workspace, code: str, message: str, hint: str) -> CannotRun:
    source = next((file.source for file in workspace.program().files.values()), Source("", ""))
    return CannotRun([(source, Diagnostic(code, "error", Span(0, 0), message, hint))])


def _frame_class(workspace: Workspace, name: str, label: int) -> str:
    """A function's name also stands for the lambdas in it, if it has no such label itself."""
    machines = [
        each for path in workspace.program().files for each in workspace.facts(path).functions if each.points
    ]

    def is_named(facts: FunctionFacts) -> bool:
        return name in (facts.name.removeprefix("lambda in "), facts.qualified_name, facts.class_name)

    for facts in sorted(filter(is_named, machines), key=lambda each: each.kind == "lambda"):
        if 1 <= label <= len(facts.points) and facts.class_name:
            return facts.class_name
    known = ", ".join(
        dict.fromkeys(f"{each.name.removeprefix('lambda in ')}:1-{len(each.points)}" for each in machines)
    )
    raise _refusal(
        workspace, "no-such-point", f"`{name}` has no label {label}", f"The labels are: {known or 'none'}."
    )


class Executable:
    def __init__(self, workspace: Workspace, linker: Linker) -> None:
        self._workspace, self.linker = workspace, linker
        self.sources = {path: file.source for path, file in workspace.program().files.items()}

    def entry(self, function: str | None = None) -> Entry:
        """`main`, or another top-level function that needs no arguments."""
        files = self._workspace.program().files.values()
        runnable = [
            each
            for file in files
            for each in file.symbols
            if isinstance(each, FunctionSymbol) and entry_kind(each)
        ]
        symbol = next((each for each in runnable if each.name == (function or "main")), None)
        if symbol is None:
            message = f"there is no top-level `{function or 'main'}` that can run without arguments"
            names = ", ".join(dict.fromkeys(each.name for each in runnable))
            raise _refusal(
                self._workspace,
                "no-entry",
                message,
                f"Pick one with --function: {names}." if names else "Add `fun main()`.",
            )
        is_suspend = entry_kind(symbol) == "suspend"
        initialize = self.linker.file_initializer(symbol.file)
        start = compile_function(self.linker, _starter(symbol, is_suspend), symbol, False)
        start.__code__ = start.__code__.replace(co_filename="<prelude>/start")
        self.linker.finish()

        def run(*continuation: object) -> Any:
            initialize()
            return start(*continuation)

        return Entry(run, is_suspend)


def _starter(symbol: FunctionSymbol, is_suspend: bool) -> ir.Function:
    """A function that calls the entry with its defaults, and with no command-line arguments."""
    assert symbol.syntax is not None
    span, anything = (
        (symbol.syntax.name.start, symbol.syntax.name.end),
        symbol.file.builtin("Any", nullable=True),
    )
    completion = Variable("completion", anything) if is_suspend else None
    node = call(span, anything, symbol)
    for slot, parameter in enumerate(symbol.parameters):
        if completion and not symbol.is_suspend and slot == len(symbol.parameters) - 1:
            node.arguments.append(get(span, completion))
        elif not parameter.has_default:
            node.arguments.append(ir.Vararg(span, symbol.file.array_of(parameter.type), [], []))
        else:
            continue
        node.slots.append(slot)
    node.continuation = get(span, completion) if completion and symbol.is_suspend else None
    return ir.Function(span, anything, "start", ir.Label(""), None, [], [], node, completion=completion)
