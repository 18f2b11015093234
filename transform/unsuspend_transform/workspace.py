"""The one query API that the command line, the server and the runtime ask."""

from __future__ import annotations

import sys

from unsuspend_transform.analysis import DeclarationFacts, analyse, entry_kind, errors_in
from unsuspend_transform.facts import Diagnostic, FileFacts, Preview
from unsuspend_transform.lowering.pipeline import Lowering, Purpose
from unsuspend_transform.resolve import new_program
from unsuspend_transform.semantics.program import Program
from unsuspend_transform.source import Source, Span
from unsuspend_transform.syntax import nodes as syntax
from unsuspend_transform.syntax import parse

_RECURSION_LIMIT = 12_000  # each level of nesting in Kotlin takes several Python frames


class NoSuchFunction(LookupError):
    """The message names the functions that exist."""


class Workspace:
    """The files of one program. Queries never raise on bad Kotlin: they report diagnostics."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[Source, syntax.File]] = {}
        self._program: Program | None = None
        self._facts: dict[str, FileFacts] = {}
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))

    def set_file(self, path: str, text: str) -> None:
        if path not in self._files or self._files[path][0].text != text:
            self._files[path] = Source(path, text), parse(text)
            self._changed()

    def remove_file(self, path: str) -> None:
        if self._files.pop(path, None):
            self._changed()

    def _changed(self) -> None:
        self._program = None
        self._facts.clear()

    def program(self) -> Program:
        if self._program is None:
            self._program = new_program()
            for source, tree in self._files.values():
                self._program.add_file(source, tree)
        return self._program

    def _declarations(self, path: str, purpose: Purpose) -> list[DeclarationFacts]:
        lowering = Lowering(purpose)
        return [analyse(symbol, lowering) for symbol in self.program().files[path].symbols]

    def facts(self, path: str) -> FileFacts:
        if path not in self._facts:
            file, found = self.program().files[path], self._declarations(path, "preview")
            diagnostics = [*syntax_errors(file.tree), *(each for part in found for each in part.diagnostics)]
            self._facts[path] = FileFacts(
                file.source,
                file.is_lowered,
                tuple(
                    sorted(
                        (each for part in found for each in part.functions), key=lambda each: each.span.start
                    )
                ),
                tuple(each for part in found for each in part.calls),
                tuple(sorted(dict.fromkeys(diagnostics), key=lambda each: each.span.start)),
                tuple(
                    (each.name, Span(each.syntax.name.start, each.syntax.name.end))
                    for each in file.symbols
                    if each.syntax
                    and (kind := entry_kind(each))
                    and (kind == "suspend" or each.name == "main")
                ),
            )
        return self._facts[path]

    def errors(self, path: str) -> list[Diagnostic]:
        """What keeps a file from running, found without lowering it."""
        file = self.program().files[path]
        return [*syntax_errors(file.tree), *(each for symbol in file.symbols for each in errors_in(symbol))]

    def preview(self, path: str, function: str | None = None, standalone: bool = False) -> Preview:
        from unsuspend_transform.preview.file import file_preview

        file = self.program().files[path]
        if file.is_lowered and function is None:
            return Preview(file.source.text, tuple(range(1, len(file.source.line_starts) + 1)), {}, {})
        lowered = [
            each
            for part in self._declarations(path, "standalone" if standalone else "preview")
            for each in part.lowered
        ]
        if function is not None:
            names = [
                {
                    unit.symbol.name,
                    *(
                        name
                        for each in result.facts
                        if each.kind == "function"
                        for name in (each.name, each.qualified_name)
                    ),
                }
                for unit, result in lowered
            ]
            lowered = [each for each, known in zip(lowered, names, strict=True) if function in known]
            if not lowered:
                known = (
                    ", ".join(sorted({name for each in names for name in each if "." not in name})) or "none"
                )
                raise NoSuchFunction(
                    f"no suspend code is in a function named `{function}`; those that have some: {known}"
                )
        return file_preview(file, lowered, standalone, whole=function is None)


def syntax_errors(tree: syntax.File) -> list[Diagnostic]:
    return [
        Diagnostic("syntax-error", "error", Span(each.start, each.end), each.message)
        for each in tree.problems
    ]
