"""The places where a program can stop, and what is known of each before it runs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from unsuspend_transform.source import Source


class Slot(NamedTuple):
    """Where a Kotlin variable is kept: in a Python local, or in attributes reached from one."""

    name: str
    local: str
    attributes: tuple[str, ...]
    scope: tuple[int, int]


@dataclass(eq=False)
class Routine:
    """A function, constructor, accessor or lambda."""

    name: str
    source: Source
    span: tuple[int, int]
    is_lowered: bool
    sites: list[Site] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    frame_local: str | None = None  # the Python local that holds its own continuation
    state_local: str | None = None  # in lowered text, the subject of `when (state)`
    saves: dict[int, dict[str, str]] = field(default_factory=dict)  # in lowered text: label, field, variable

    def encloses(self, other: Routine) -> bool:
        return self.source is other.source and self.span[0] < other.span[0] < self.span[1]


@dataclass(eq=False, slots=True)
class Site:
    """Just before a statement. A machine has a "resumption" after the restores of each label."""

    routine: Routine
    kind: Literal["statement", "resumption"]
    offset: int
    line: int
    state: int | None  # in a machine that was lowered from source


def nearest_line(routines: list[Routine], path: str, line: int) -> int | None:
    """The first line with code, from `line` to the end of the function around it."""
    around = (
        each for each in routines if each.source.path == path and each.source.line(each.span[0]) <= line
    )
    lines = (site.line for each in around for site in each.sites if site.kind == "statement")
    return min((each for each in lines if each >= line), default=None)
