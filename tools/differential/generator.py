"""Seeded, well-typed Kotlin functions, as trees that can be shrunk."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from differential import grammar

ALWAYS, NEVER = 0xFFFF, 0  # which of each 16 calls really suspend
_MARK = re.compile(r"#([A-Z])(?:\[([a-z][^\]]*)\])?|%([a-z])|@(!?[A-Z]|loop|exit[A-Z])")


class Node(NamedTuple):
    type: str
    parts: tuple[str | Node, ...]
    binds: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self.parts:
            if isinstance(part, Node):
                yield from part.walk()

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)


class Case(NamedTuple):
    """One declaration. Its tree and its call say NAME for its name."""

    name: str
    tree: Node
    call: str

    @property
    def text(self) -> str:
        lines, depth = [], 0
        for line in self.tree.text.replace("NAME", self.name).splitlines():
            lines.append("    " * (depth - line.startswith("}")) + line.rstrip())
            depth += line.count("{") - line.count("}")
        return "\n".join(lines)


Scope = tuple[tuple[str, str], ...]  # (kind, name) of the variables and of the targets of jumps


def case(seed: int, depth: int = 3) -> Case:
    chance = random.Random(seed)
    shape, call = chance.choice(grammar.HOSTS)
    tree, _ = _Generator(chance).filled("", shape, (("K", "n"), ("S", "s")), depth + 1)
    return Case(f"case{seed}", tree, call)


def program(cases: list[Case], pattern: int = 0b1011011101101101) -> str:
    """Prints one line for each case: its name, every evaluation in order, and its result."""
    support = Path(__file__).with_name("Support.kt").read_text("utf-8")
    calls = "".join(f'    drive("{c.name}") {{ {c.call.replace("NAME", c.name)} }}\n' for c in cases)
    parts = [f"{support}\nconst val PATTERN = {pattern}", *(each.text for each in cases)]
    return "\n\n".join([*parts, f"fun main() {{\n{calls}}}\n"])


class _Generator:
    def __init__(self, chance: random.Random) -> None:
        self.chance, self.numbers = chance, count(1)

    def filled(self, type: str, shape: str, scope: Scope, depth: int) -> tuple[Node, Scope]:
        """The node, and the variables that it declares."""
        shape, _, declared = shape.partition(" => ")
        number = next(self.numbers)
        pieces = _MARK.split(shape)
        parts: list[str | Node] = [pieces[0]]
        binds, needs, inner = [], [], scope
        for hole, options, fresh, wanted, text in zip(*(pieces[n::5] for n in range(1, 6)), strict=True):
            if fresh:
                binds.append(f"{fresh}{number}")
                parts.append(str(next(self.numbers)) if fresh == "n" else binds[-1])
            elif wanted:
                needs.append(self.chance.choice(_visible(scope, wanted)))
                parts.append(needs[-1])
            elif hole == "Z":
                node, inner = self._statements(_entered(scope, options, number), depth - 1)
                parts.append(node)
            else:
                # The value that follows a list of statements sees what they declare.
                parts.append(self._expression(hole, _entered(inner, options, number), depth - 1))
            parts.append(text)
            inner = inner if hole == "Z" and text in ("", "return ") else scope
        return Node(type, tuple(parts), tuple(binds), tuple(needs)), _entered((), declared, number)

    def _chosen(self, shapes: list[str], scope: Scope) -> str:
        while True:
            shape = self.chance.choice(shapes)
            wanted = [found[4] or "result" for found in _MARK.finditer(shape) if found[4] or found[1] == "R"]
            if all(_visible(scope, each) for each in wanted):
                return shape

    def _expression(self, type: str, scope: Scope, depth: int) -> Node:
        type = _visible(scope, "result")[0] if type == "R" else type
        if type == "U":
            return Node("", ())
        roll = self.chance.random()
        if depth <= 0 or roll < 0.5:
            shapes = grammar.LEAVES[type]
        elif roll < 0.6:
            shapes = [each.replace("_", type) for each in grammar.ANY_TYPE]
        else:
            shapes = grammar.EXPRESSIONS[type]
        return self.filled(type, self._chosen(shapes, scope), scope, depth)[0]

    def _statements(self, scope: Scope, depth: int) -> tuple[Node, Scope]:
        statements = []
        for _ in range(self.chance.randint(1, max(1, depth))):
            roll = self.chance.random()
            shapes = grammar.DECLARATIONS if roll < 0.35 else grammar.STATEMENTS
            shapes = grammar.LEAVES["X"] if depth <= 0 or roll > 0.85 else shapes
            node, declared = self.filled("X", self._chosen(shapes, scope), scope, depth)
            # Without the semicolon, a line that starts with `(` or `[` could continue this one.
            statements.append(node._replace(parts=(*node.parts, ";\n")))
            scope += declared
        return Node("Z", tuple(statements)), scope


def _visible(scope: Scope, wanted: str) -> list[str]:
    return [name for kind, name in scope if kind in (wanted, f"!{wanted}")]


def _entered(scope: Scope, options: str | None, number: int) -> Scope:
    for option in options.split(",") if options else ():
        key, _, type = option.partition("=")
        if key == "apart":
            scope = tuple(each for each in scope if not each[0].startswith(("loop", "exit", "result")))
        elif key == "loop":
            scope += (("loop", f"l{number}"),)
        elif key == "exit":
            scope += ((f"exit{type}", f"r{number}"),)
        else:
            scope += (("result", type) if key == "result" else (type, f"{key}{number}"),)
    return scope
