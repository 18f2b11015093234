"""The program's output, of which a replay shows only what is new."""

import io
from collections.abc import Callable
from typing import Literal

Stream = Literal["out", "err"]


class Transcript:
    def __init__(self, show: Callable[[Stream, str], None]) -> None:
        self._show = show
        self.written = 0  # characters, in this run
        self.shown = 0  # in all runs

    def write(self, stream: Stream, text: str) -> None:
        new = text[max(self.shown - self.written, 0) :]
        self.written += len(text)
        if new:
            self.shown = self.written
            self._show(stream, new)

    def write_early(self, stream: Stream, text: str) -> None:
        """Show now what the run will write next."""
        self.write(stream, text)
        self.written -= len(text)


class Writer(io.StringIO):
    def __init__(self, transcript: Transcript, stream: Stream) -> None:
        super().__init__()
        self._transcript, self._stream = transcript, stream

    def write(self, text: str) -> int:
        self._transcript.write(self._stream, text)
        return len(text)
