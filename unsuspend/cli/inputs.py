"""From the paths on the command line to a workspace."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from unsuspend_transform.workspace import Workspace

STANDARD_INPUT = "Main.kt"  # a name that gives ordinary class names


class BadArgument(click.ClickException):
    exit_code = 2


class Inputs(NamedTuple):
    workspace: Workspace
    paths: list[str]  # the files in the workspace
    unreadable: dict[str, str]  # the others, each with the reason


class _Unreadable(Exception):
    pass


def load(arguments: Sequence[str]) -> Inputs:
    """Read files, folders and `-`. A file that is empty or unreadable gets one line on standard error."""
    inputs = Inputs(Workspace(), [], {})
    for argument in _files(arguments):
        path = STANDARD_INPUT if argument == "-" else argument
        if path in inputs.paths:
            raise BadArgument(f"standard input is read as {path}, so that file cannot be given too")
        try:
            text = _read(argument)
        except _Unreadable as reason:
            inputs.unreadable[path] = str(reason)
            click.echo(f"{path}: error: {reason}", err=True)
            continue
        if not text.strip():
            click.echo(f"{path}: the file is empty", err=True)
        inputs.workspace.set_file(path, text)
        inputs.paths.append(path)
    return inputs


def _files(arguments: Sequence[str]) -> list[str]:
    """Each file once, however many of the arguments lead to it."""
    by_identity: dict[str, str] = {}
    for argument in arguments:
        if argument != "-" and not os.path.exists(argument):
            raise BadArgument(f"{argument}: no such file or folder")
        found = list(_below(argument)) if argument != "-" and os.path.isdir(argument) else [argument]
        if not found:
            raise BadArgument(f"{argument}: no .kt file in this folder or below it")
        for path in found:
            by_identity.setdefault(os.path.realpath(path), path)
    return list(by_identity.values())


def _below(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (str(Path(parent, name)) for name in sorted(files) if name.endswith(".kt"))


def _read(argument: str) -> str:
    try:
        text = (sys.stdin.buffer.read() if argument == "-" else Path(argument).read_bytes()).decode(
            "utf-8-sig"
        )
    except OSError as error:
        raise _Unreadable(f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _Unreadable(
            f"line {line} is not UTF-8 text; if this is Kotlin source, save it as UTF-8"
        ) from error
    if "\0" in text:
        raise _Unreadable("holds NUL bytes, so it is binary or not UTF-8; give Kotlin source saved as UTF-8")
    return text
