"""Names the source behind a stack trace, a coroutine dump, or a continuation's class and label."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby

from unsuspend_transform.explain.frames import Frame, read_frame
from unsuspend_transform.explain.locating import Locator, Place
from unsuspend_transform.explain.wording import heading, indented, missing_frame, point_lines, quoted
from unsuspend_transform.facts import Point
from unsuspend_transform.workspace import Workspace

# As a debugger or a heap dump shows it: `shop.RepoKt$load$2$1@5c7fa833`, then perhaps `label 3`.
_CLASS = re.compile(r"([^$@\n]+\$[^@\n]*?\d)(?:\.class|@\w+)?(?:[\s,]+(?:--)?label\W+?(-?\d{1,10}))?")
_LONGEST_NAME = 1000
_RESUMED_BIT = 1 << 31


class CannotExplain(Exception):
    """The message says what to try."""


def explain(workspace: Workspace, paths: Sequence[str], text: str, label: int | None = None) -> str:
    locator, entries = Locator(workspace, paths), [read_frame(each) or each for each in text.splitlines()]
    if any(isinstance(each, Frame) for each in entries):
        lines = _trace(locator, entries)
    elif len(text) < _LONGEST_NAME and (named := _CLASS.fullmatch(text.strip())):
        label = int(named[2]) if label is None and named[2] else label
        lines = _class(locator, named[1].replace("/", "."), label)
    else:
        raise CannotExplain(
            "this is not a stack trace, a coroutine dump or a class name such as RepoKt$load$1"
            " (in a shell, put that in single quotes)"
        )
    return "\n".join(lines) + "\n"


def _class(locator: Locator, name: str, label: int | None) -> Iterator[str]:
    simple_name, machines = name.rpartition(".")[2], locator.machines(name)
    places = [each for each in machines if each.function.class_name == simple_name]
    if not places:
        close = get_close_matches(simple_name, [each.function.class_name or "" for each in machines])
        advice = f"the closest are {', '.join(close)}" if close else "give the file that declares it"
        raise CannotExplain(f"no continuation class in these files is named {name}; {advice}")
    for place in places:
        yield f"{simple_name} is the continuation of {heading(place)}"
        yield from indented(_labels(locator, place, label))


def _labels(locator: Locator, place: Place, label: int | None) -> Iterator[str]:
    points = place.function.points
    if label is not None and label < -(_RESUMED_BIT // 2):
        label += _RESUMED_BIT
        yield "the sign bit of the label is set, so it is being resumed"
    if label == 0:
        yield "label 0: it has not reached a suspension point yet"
    elif label is not None and not 0 < label <= len(points):
        cause = "an unresolved call may have it" if place.function.unresolved else "is the source the same?"
        raise CannotExplain(
            f"{place.function.class_name} has labels 0 to {len(points)}, and no label {label}; {cause}"
        )
    for point in points:
        if label in (None, point.label):
            yield from point_lines(place, point)
            yield from indented(map(missing_frame, _tail_calls(locator, place, point, None)))


def _trace(locator: Locator, entries: list[Frame | str]) -> Iterator[str]:
    def is_foreign(entry: Frame | str) -> bool:
        return isinstance(entry, Frame) and not locator.files_of(entry)

    if all(is_foreign(each) for each in entries if isinstance(each, Frame)):
        raise CannotExplain("no frame is in these files; a frame must match a file's name and its package")
    inner: Frame | None = None
    for foreign, group in groupby(entries, is_foreign):
        run = list(group)
        if foreign:
            yield f"  at {run[0]}" + f" and {len(run) - 1} more outside these files" * (len(run) > 1)
        for entry in run:
            if not foreign:
                yield from _frame(locator, entry, inner) if isinstance(entry, Frame) else [entry]
            inner = entry if isinstance(entry, Frame) else None


def _frame(locator: Locator, frame: Frame, inner: Frame | None) -> Iterator[str]:
    place = locator.function_of(frame)
    points = _points_at(place, frame, inner) if place else []
    if place and len(points) == 1:
        skipped = _tail_calls(locator, place, points[0], inner)
        yield from (f"  {missing_frame(each)}" for each in reversed(skipped))
    yield f"  at {frame}"
    if place:
        yield from indented(_described(place, frame, points))


def _described(place: Place, frame: Frame, points: list[Point]) -> Iterator[str]:
    function, source = place.function, place.file.source
    if frame.line is None:
        yield f"resumes {heading(place)}; its callers are continuations, so they are not on this stack"
        return
    yield heading(place) + f", continuation {function.class_name}" * bool(function.class_name)
    if frame.line > len(source.line_starts):
        yield "this line is past the end of the file: it stands for the code of an inline function"
    elif not points:
        why = "not at a suspension point" if function.points else function.reason
        yield from (why, *indented([quoted(place, frame.line)]))
    if len(points) > 1:
        yield "it is at one of these:"
    for point in points:
        yield from point_lines(place, point)


def _points_at(place: Place, frame: Frame, inner: Frame | None) -> list[Point]:
    source = place.file.source
    if frame.line and frame.line > len(source.line_starts):
        # Such a point stands at the call of the inline function, under another name.
        points = [each for each in place.function.points if source.text[slice(*each.span)] != each.callee]
    else:
        points = [each for each in place.function.points if each.line == frame.line]
    return [each for each in points if inner and inner.is_named(each.callee)] or points


def _tail_calls(locator: Locator, place: Place, point: Point, inner: Frame | None) -> list[Place]:
    call = next((each for each in place.file.calls if each.span == point.span), None)
    return locator.tail_calls(call, inner) if call and call.callee == point.callee else []
