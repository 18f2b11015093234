"""The lines that describe a function and its suspension points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from unsuspend_transform.explain.locating import Place
from unsuspend_transform.facts import Point, Saved

_LONGEST_QUOTE = 100


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


def heading(place: Place) -> str:
    function = place.function
    name = f"suspend fun {function.qualified_name}" if function.kind == "function" else function.name
    return f"{name}, {place.file.source.path}:{function.line}"


def quoted(place: Place, line: int) -> str:
    text = place.file.source.line_text(line).strip()
    return f"{line} | {text[:_LONGEST_QUOTE]}{'...' * (len(text) > _LONGEST_QUOTE)}"


def point_lines(place: Place, point: Point) -> Iterator[str]:
    source = place.file.source
    note = f" ({point.note})" if point.note else ""
    where = f"{source.path}:{source.line(point.span.start)}:{source.column(point.span.start)}"
    yield f"label {point.label}{'?' * (not point.certain)}: the call of `{point.callee}`{note}, {where}"
    details = [quoted(place, source.line(point.span.start))]
    details += [f"{each.field} = {_content(each)}" for each in point.saved] or ["no value is saved"]
    if not point.certain:
        blamed = ", ".join(dict.fromkeys(f"`{name}`" for name, _ in place.function.unresolved))
        details.append(f"uncertain, since {blamed} did not resolve")
    yield from indented(details)


def missing_frame(place: Place) -> str:
    return f"(no frame for {heading(place)}: it makes a tail call, and passes its caller's continuation on)"


def _content(saved: Saved) -> str:
    return saved.description if saved.retained else f"null ({saved.description}, which is dead)"
