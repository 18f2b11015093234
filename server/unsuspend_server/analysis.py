"""The open files, and the one thread that may ask a Workspace about them."""

import asyncio
import logging
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from unsuspend_transform.facts import Diagnostic, FileFacts, Preview
from unsuspend_transform.source import Source, Span
from unsuspend_transform.workspace import Workspace

T = TypeVar("T")

# The analysis recurses as deeply as the Kotlin nests.
_STACK_BYTES = 255 * 1024 * 1024
_RECURSION_LIMIT = 50_000

_log = logging.getLogger(__name__)


class Revision(NamedTuple):
    version: int
    text: str


class Snapshot(NamedTuple):
    revision: Revision
    facts: FileFacts


class Lowering(NamedTuple):
    """A preview, and the facts whose offsets index it."""

    preview: Preview
    facts: FileFacts
    notice: str = ""  # why the preview does not match the text in the editor


class Document:
    """The event loop replaces `revision`; all else that changes belongs to the analysis thread."""

    def __init__(self, uri: str, path: str, revision: Revision) -> None:
        self.uri = uri
        self.path = path
        self.revision = revision
        self._workspace = Workspace()
        self._snapshot: Snapshot | None = None
        self._last_good: Lowering | None = None

    def analyse(self) -> Snapshot:
        """Answer for the newest text, so that revisions overtaken in the queue cost nothing."""
        revision = self.revision
        if self._snapshot is None or self._snapshot.revision is not revision:
            self._snapshot = Snapshot(revision, self._facts(revision.text))
        return self._snapshot

    def lower(self) -> Lowering:
        facts = self.analyse().facts
        broken = next((found for found in facts.diagnostics if found.code == "syntax-error"), None)
        if broken is None:
            if self._last_good is None or self._last_good.facts is not facts:
                self._last_good = Lowering(self._workspace.preview(self.path), facts)
            return self._last_good
        cause = f"line {facts.source.line(broken.span.start)} has a syntax error"
        if self._last_good is None:
            return Lowering(self._workspace.preview(self.path), facts, f"Incomplete: {cause}.")
        return self._last_good._replace(notice=f"Last good preview: {cause}.")

    def _facts(self, text: str) -> FileFacts:
        try:
            self._workspace.set_file(self.path, text)
            return self._workspace.facts(self.path)
        except Exception as error:
            _log.exception("Analysing %s failed", self.path)
            self._workspace = Workspace()  # its caches may be half written
            self._workspace.set_file(self.path, text)
            message = f"unsuspend could not analyse this file ({type(error).__name__})."
            fault = Diagnostic(
                "unsupported", "warning", Span(0, 0), message, "The fault is not in your code."
            )
            return FileFacts(Source(self.path, text), False, (), (), (fault,))


class Analyst:
    """Runs queries one at a time, off the event loop. A query cancelled while it waits never starts."""

    def __init__(self) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        self._executor = ThreadPoolExecutor(1, "analysis")
        usual = threading.stack_size(_STACK_BYTES)
        self._executor.submit(int)  # starts the thread while the size applies
        threading.stack_size(usual)

    async def ask(self, query: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._executor.submit(query))
