"""Reads the frames of a JVM stack trace or a coroutine dump, wherever a log has put them on the line."""

import re
from typing import NamedTuple

# A module or class loader may come first: `java.base/`, `app//`.
_FRAME = re.compile(r"\bat (?:[^\s/(]*/)*([^(/]+)\.([^.(/]+)\(([^():]*)(?::(-?\d{1,9}))?\)")
_LONGEST_LINE = 2000


class Frame(NamedTuple):
    class_name: str  # with its package
    method: str
    file: str
    line: int | None

    @property
    def package(self) -> str:
        return self.class_name.rpartition(".")[0]

    @property
    def simple_name(self) -> str:
        return self.class_name.rpartition(".")[2]

    def is_named(self, name: str) -> bool:
        """kotlinc adds to a function's name: `f$suspendImpl`, `f-hash`, `outer$f`."""
        return name == self.method or name in re.split(r"[$-]", self.method)

    def __str__(self) -> str:
        return f"{self.class_name}.{self.method}({self.file}{f':{self.line}' if self.line else ''})"


def read_frame(line: str) -> Frame | None:
    found = _FRAME.search(line[:_LONGEST_LINE])
    if found is None:
        return None
    number = int(found[4] or 0)
    return Frame(found[1], found[2], found[3], number if number > 0 else None)
