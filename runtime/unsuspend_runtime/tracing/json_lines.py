"""The trace for programs: one JSON object for each moment."""

from typing import TextIO

from unsuspend_runtime.tracing.moments import Moment, Sink, to_json


class JsonLines(Sink):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def add(self, moment: Moment) -> None:
        self._stream.write(to_json(moment) + "\n")
