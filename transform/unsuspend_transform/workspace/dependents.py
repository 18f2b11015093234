"""Which remembered facts an edit makes stale.

Code can reach a declaration only by writing its name, by naming something whose interface reaches it,
through an import, or through an operator. So words are enough, and no lookup needs to be recorded.
"""

import re
from collections.abc import Collection, Iterable

from unsuspend_transform.workspace.files import ParsedFile
from unsuspend_transform.workspace.parts import WORD

# The names that code calls without writing them; "" stands for a name in backticks with no letter in it.
_UNWRITTEN = re.compile(
    r"(plus|minus|times|div|rem)(Assign)?|unary(Plus|Minus)|not|inc|dec|range(To|Until)|contains|get|set"
    r"|invoke|compareTo|equals|iterator|hasNext|next|[gs]etValue|provideDelegate|component\d+|"
)


def forget_dependents(changed: Iterable[str], files: Collection[ParsedFile]) -> None:
    """`files` are all that were ever parsed: no fact can have come from another."""
    remembering = [part for file in files for part in file.parts if part.remembers]
    if not remembering:
        return
    for part in remembering:
        part.forget_volatile()
    if not (stale := _spread(_words(changed), files)):
        return
    is_total = any(map(_UNWRITTEN.fullmatch, stale))
    for part in remembering:
        if is_total or not stale.isdisjoint(part.words):
            part.forget()


def _spread(stale: set[str], files: Collection[ParsedFile]) -> set[str]:
    fresh = stale
    while fresh:
        reached: list[str] = []
        for file in files:
            for each in file.header.imports:
                if not each.path or fresh.isdisjoint(_words(each.path)):
                    continue
                if not each.star:
                    reached.append(each.alias or each.path[-1])
                else:  # the members of a class can have any name
                    file.forget()
                    reached += file.names
            for part in file.parts:
                if not fresh.isdisjoint(part.interface_words):
                    reached += part.names
        fresh = _words(reached) - stale
        stale = stale | fresh
    return stale


def _words(names: Iterable[str]) -> set[str]:
    return {word for name in names if name for word in WORD.findall(name) or [""]}
