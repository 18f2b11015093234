"""Quick fixes that bring their imports along."""

from __future__ import annotations

from unsuspend_transform.facts import Edit, Fix
from unsuspend_transform.semantics.program import FileScope
from unsuspend_transform.source import Span

_PACKAGE = "kotlinx.coroutines"


def insertion(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)


def line_break(file: FileScope) -> str:
    return "\r\n" if "\r\n" in file.source.text else "\n"


def fix_using(names: list[str], file: FileScope, title: str, *edits: Edit) -> Fix | None:
    """`names` are from kotlinx.coroutines. None if the file means something else by one of them."""
    visible = {name: [each for level in file.levels(name) for each in level] for name in names}
    if any(not each.file.is_library for found in visible.values() for each in found):
        return None
    missing = [name for name in names if all(each.file.package != _PACKAGE for each in visible[name])]
    if not missing:
        return Fix(title, edits)
    tree, newline = file.tree, line_break(file)
    lines = newline.join(f"import {_PACKAGE}.{name}" for name in missing)
    if tree.imports:
        added = insertion(tree.imports[-1].end, newline + lines)
    elif tree.package_end:
        added = insertion(tree.package_end, newline * 2 + lines)
    else:
        added = insertion(0, lines + newline * 2)
    return Fix(title, (added, *edits))
