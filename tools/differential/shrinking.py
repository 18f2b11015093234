"""Making a case smaller while it still shows a mismatch."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from differential import grammar
from differential.generator import Case, Node

_TRIED_AT_ONCE = 40  # the compiler starts slowly, so it gets many candidates in one file


def shrink(case: Case, failing: Callable[[list[Case]], set[str]]) -> Case:
    """`failing` gives the names of the candidates that still show the mismatch."""
    while True:
        trees = sorted(set(filter(_is_closed, _smaller(case.tree))), key=lambda t: (len(t.text), t.text))
        candidates = [case._replace(name=f"case{n}", tree=tree) for n, tree in enumerate(trees)]
        for start in range(0, len(candidates), _TRIED_AT_ONCE):
            batch = candidates[start : start + _TRIED_AT_ONCE]
            if names := failing(batch):
                case = next(each for each in batch if each.name in names)._replace(name=case.name)
                break
        else:
            return case


def _smaller(node: Node) -> Iterator[Node]:
    """Each tree with one node left out, made simple, or replaced by a part of itself."""
    yield from (each for each in node.walk() if each is not node and each.type == node.type != "")
    if node.type == "X":
        yield Node("", ())
    elif node.type in grammar.LEAVES and len(simplest := grammar.LEAVES[node.type][0]) < len(node.text):
        yield Node(node.type, (simplest,))
    for n, part in enumerate(node.parts):
        for each in _smaller(part) if isinstance(part, Node) else ():
            yield node._replace(parts=(*node.parts[:n], each, *node.parts[n + 1 :]))


def _is_closed(tree: Node) -> bool:
    """Names are unique and nodes only move outwards, so a name that is still declared is in scope."""
    bound = {"n", "s"}.union(*(node.binds for node in tree.walk()))
    return all(name in bound for node in tree.walk() for name in node.needs)
