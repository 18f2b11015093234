"""The timeline: one page that carries its own script, style, sources and moments."""

import base64
import hashlib
import html
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path, PurePath
from string import Template
from typing import TextIO

from unsuspend_runtime.tracing.moments import Moment, Sink, to_json
from unsuspend_transform.source import Source

MAX_MOMENTS = 5000


class Timeline(Sink):
    def __init__(self, path: Path, err: TextIO) -> None:
        self._path = path
        self._err = err
        self._moments: list[Moment] = []

    def add(self, moment: Moment) -> None:
        if len(self._moments) < MAX_MOMENTS:
            self._moments.append(moment)
        else:
            self.is_full = True

    def close(self, sources: Mapping[str, Source], status: int) -> None:
        try:
            self._path.write_bytes(_page(self._moments, sources, status, self.is_full).encode())
        except OSError as error:
            self._err.write(f"unsuspend: cannot write the timeline to {self._path}: {error.strerror}\n")
            return
        if self.is_full:
            self._err.write(f"unsuspend: the timeline holds the first {MAX_MOMENTS} moments of this run\n")


def _page(moments: list[Moment], sources: Mapping[str, Source], status: int, is_cut: bool) -> str:
    visited = {link.path for moment in moments for link in moment.chain}
    visited |= {call.path for moment in moments for call in moment.stack}
    shown = {path: source for path, source in sources.items() if path in visited} or sources
    run = {
        "moments": moments,
        "sources": {
            path: [source.line_text(line + 1) for line in range(len(source.line_starts))]
            for path, source in shown.items()
        },
        "status": status,
        "cut": is_cut,
    }
    style, script = _asset("timeline.css"), _asset("timeline.js")
    return Template(_asset("timeline.html")).substitute(
        title=html.escape(", ".join(PurePath(path).name for path in shown)),
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        style=style,
        script=script,
        # With no "<" in it, no text of the program's can end the element that holds it.
        run=to_json(run).replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return files("unsuspend_runtime.tracing").joinpath("page", name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
