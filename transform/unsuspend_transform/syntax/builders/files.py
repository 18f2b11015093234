"""The file and its header lines."""

from __future__ import annotations

from typing import NamedTuple

from unsuspend_transform.syntax.builders.words import text_of
from unsuspend_transform.syntax.nodes import Annotation, Expression, File, Import
from unsuspend_transform.syntax.tokens import Token


class Header(NamedTuple):
    """A file annotation or the package line."""

    end: int
    annotations: list[Annotation]
    package: list[str]


def file(start: int, end: int, lines: list[Header | Import | Expression]) -> File:
    result = File(start, end, [], [], 0, [], [], [])
    for line in lines:
        if isinstance(line, Header):
            result.annotations += line.annotations
            result.package = line.package or result.package
            result.package_end = line.end
        elif isinstance(line, Import):
            result.imports.append(line)
        else:
            result.declarations.append(line)
    return result


def file_annotation(start: int, end: int, annotations: list[Annotation]) -> Header:
    return Header(end, annotations, [])


def package(start: int, end: int, path: list[Token]) -> Header:
    return Header(end, [], [text_of(segment) for segment in path])


def import_line(start: int, end: int, path: list[Token], alias: Token | None) -> Import:
    return Import(
        start, end, [text_of(segment) for segment in path], False, text_of(alias) if alias else None
    )


def star_import(start: int, end: int, path: list[Token], _dot: Token, _star: Token) -> Import:
    return Import(start, end, [text_of(segment) for segment in path], True, None)


def append_segment(start: int, end: int, path: list[Token], _: Token, segment: Token) -> list[Token]:
    return [*path, segment]
