"""A program that is linked for debugging. Each run needs its own, as linking creates the statics."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

from unsuspend_runtime.codegen import CannotRun, link
from unsuspend_runtime.debugging.expressions import Refusal
from unsuspend_runtime.debugging.follower import Follower
from unsuspend_runtime.debugging.instrument import Instruments
from unsuspend_runtime.debugging.stacks import StackEntry
from unsuspend_runtime.debugging.variables import locals_of, properties
from unsuspend_runtime.runner import Options
from unsuspend_transform.semantics.symbols import ClassSymbol, PropertySymbol
from unsuspend_transform.workspace import Workspace


class Program:
    def __init__(self, workspace: Workspace, function: str | None, follower: Follower) -> None:
        instruments = Instruments(follower)
        try:
            self.executable = link(workspace, probes=instruments)
            self.entry = self.executable.entry(function)
        except CannotRun as problems:
            raise Refusal(explain(problems)) from None
        self.follower, self.routines = follower, instruments.routines
        self._symbols = [each for file in workspace.program().files.values() for each in file.symbols]

    def top_level(self) -> dict[str, Any]:
        """The properties and objects that have been set up so far."""
        single = (each for each in self._symbols if isinstance(each, PropertySymbol | ClassSymbol))
        return {each.name: value for each in single for value in self.executable.linker.peek(each)}

    def names(self, entry: StackEntry | None) -> dict[str, Any]:
        """All that an expression may mention, the innermost last."""
        fields = properties(entry.continuation) if entry else {}
        return {
            **dict(self._enum_constants()),
            **fields,
            **self.top_level(),
            **(locals_of(entry) if entry else {}),
        }

    def _enum_constants(self) -> Iterator[tuple[str, Any]]:
        for enum in self._symbols:
            for name in enum.entries if isinstance(enum, ClassSymbol) else ():
                yield from (
                    (f"{enum.name}.{name}", each) for each in self.executable.linker.peek((enum, name))
                )


def explain(problems: CannotRun) -> str:
    text = io.StringIO()
    for source, diagnostic in problems.problems:
        hint = diagnostic.hint.replace("--function", "`function`")
        Options().show_problem(source, diagnostic._replace(hint=hint), text)
    return text.getvalue().rstrip()
