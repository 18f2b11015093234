"""A run as plain data, copied out of the frames before they change. The field names are the JSON keys."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from unsuspend_transform.source import Source


@dataclass(frozen=True, slots=True)
class Value:
    field: str  # L$0
    name: str  # the variable, or what the temporary is
    value: str
    retained: bool


@dataclass(frozen=True, slots=True)
class Link:
    """One object of a continuation chain. Its completion is the next one."""

    kind: Literal["frame", "library", "job", "continuation"]
    name: str
    class_name: str
    on_stack: bool = False  # whether its code has a stack frame at this moment too
    label: int | None = None
    path: str | None = None
    line: int | None = None
    callee: str | None = None
    saved: tuple[Value, ...] = ()


@dataclass(frozen=True, slots=True)
class Call:
    """A Kotlin function on a thread's stack."""

    name: str
    path: str
    line: int


@dataclass(frozen=True, slots=True)
class Who:
    number: int
    name: str
    kind: str
    parent: int | None


@dataclass(frozen=True, slots=True)
class Moment:
    event: str
    time_ms: float
    thread: str
    coroutine: Who | None
    waiting_for: str | None
    value: str | None  # for "output", the text
    exception: str | None
    cancelled: bool  # the exception is a CancellationException
    stream: str | None
    chain: tuple[Link, ...]  # innermost first
    chain_cut: bool
    stack: tuple[Call, ...]  # innermost first

    def as_json(self) -> dict[str, Any]:
        return asdict(
            self, dict_factory=lambda pairs: {key: value for key, value in pairs if value is not None}
        )


class Sink:
    """Somewhere for moments to go."""

    is_full = False

    def add(self, moment: Moment) -> None:
        raise NotImplementedError

    def close(self, sources: Mapping[str, Source], status: int) -> None:
        """The run is over."""
