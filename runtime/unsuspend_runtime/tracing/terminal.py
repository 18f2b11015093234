"""The trace for people: a line for each moment, and under it the continuation chain as a tree."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath
from typing import TextIO

from unsuspend_runtime.tracing.describe import printable
from unsuspend_runtime.tracing.moments import Link, Moment, Sink

_BOLD, _DIM, _RED, _GREEN, _YELLOW, _CYAN = "1", "2", "31", "32", "33", "36"
_MARGIN = " " * 12
_MAX_INDENT = 8


class TerminalTrace(Sink):
    def __init__(self, stream: TextIO, colour: bool) -> None:
        self._stream = stream
        self._colour = colour

    def add(self, moment: Moment) -> None:
        # The program's own output is on the terminal already.
        if moment.event == "output" or moment.coroutine is None:
            return
        time = self._paint(f"{moment.time_ms:7.15g} ms", _DIM)
        who = self._paint(moment.coroutine.name, _BOLD)
        lines = [f"{time}  {who} {self._headline(moment)} {self._paint(f'[{moment.thread}]', _DIM)}"]
        if moment.event in ("suspended", "resumed"):
            lines += self._tree(moment)
        self._stream.write("\n".join(lines) + "\n")

    def _headline(self, moment: Moment) -> str:
        outcome = self._paint(moment.exception, _RED) if moment.exception else moment.value
        own = next((link for link in moment.chain if link.kind in ("frame", "continuation")), None)
        match moment.event:
            case "created":
                assert moment.coroutine is not None
                return f"is created by {moment.coroutine.kind}"
            case "started":
                return self._paint("starts", _GREEN) + (f" with {outcome}" if outcome else "")
            case "suspended":
                reason = moment.waiting_for or (own and own.callee)
                return self._paint("suspends", _YELLOW) + (f" for {reason}" if reason else "")
            case "resumed":
                return f"{self._paint('resumes', _GREEN)} with {outcome}"
            case "returned":
                target = moment.chain[0]
                at = "" if target.label is None else f" at label {target.label}"
                return f"{'throws' if moment.exception else 'returns'} {outcome} to {target.name}{at}"
            case _:
                return f"{'fails' if moment.exception else 'completes'} with {outcome}"

    def _tree(self, moment: Moment) -> Iterator[str]:
        rows: list[str] = []
        for is_library, group in groupby(moment.chain, lambda link: link.kind == "library"):
            links = list(group)
            rows += [self._library_row(links)] if is_library else map(self._row, links)
        if moment.chain_cut:
            rows.append(self._paint("… and more callers", _DIM))
        for depth, row in enumerate(rows):
            branch = "   " * (min(depth, _MAX_INDENT) - 1) + "└─ " if depth else ""
            yield _MARGIN + self._paint(branch, _DIM) + row

    def _library_row(self, links: list[Link]) -> str:
        return self._paint(f"({len(links)} library frame{'s' * (len(links) > 1)})", _DIM)

    def _row(self, link: Link) -> str:
        if link.kind == "job":
            return self._paint(link.name, _DIM)
        parts = [printable(link.name)]
        if link.label is not None:
            parts.append(self._paint(f"label {link.label}", _CYAN))
        if link.path is not None:
            parts.append(self._paint(f"{printable(PurePath(link.path).name)}:{link.line}", _DIM))
        values = [
            f"{value.name} = {value.value}" if value.retained else self._paint(f"{value.name} is dead", _DIM)
            for value in link.saved
        ]
        return "  ".join([*parts, ", ".join(values)]).rstrip()

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self._colour and text else text
