"""The LALR table as plain data. Only building it needs lark, and the result is cached."""

from __future__ import annotations

import marshal
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from unsuspend_transform.cache import cached

if TYPE_CHECKING:
    from lark.grammar import Rule
    from lark.parsers.lalr_analysis import LALR_Analyzer, ParseTableBase

_GRAMMAR = Path(__file__).with_name("kotlin.lark")

# The terminals that builders are given. All others are punctuation, whose text says nothing.
_MEANINGFUL = frozenset(
    {"NAME", "LITERAL", "THIS", "SUPER", "SUPER_LABEL", "LABEL", "PARAMETER_NAME", "USE_SITE", "MODIFIER"}
    | {"DOT", "EQ", "ASSIGN_OP", "STAR", "OPERATOR", "PREFIX", "POSTFIX", "IN", "IS", "AS", "BY"}
    | {"STRING_OPEN", "STRING_TEXT", "STRING_NAME", "RETURN", "THROW", "BREAK"}
    | {"CLASS", "OBJECT", "OBJECT_LITERAL", "ANONYMOUS_FUN", "VAL", "CONSTRUCTOR", "ACCESSOR"}
)

# The rule's name, its length, its builder's name (empty to hand on a symbol), and the builder's arguments
# as positions counted from the top of the stack, with 0 for None.
Reduction = tuple[str, int, str, tuple[int, ...]]


class Table(NamedTuple):
    actions: list[dict[str, int]]  # by state and symbol: the next state, or `~n` to reduce by rule n
    reductions: list[Reduction]
    start: int
    accept: int


@cache
def load_table() -> Table:
    key = _GRAMMAR.read_text("utf-8") + Path(__file__).read_text("utf-8")
    return Table(*marshal.loads(cached("grammar", key, lambda: marshal.dumps(tuple(build_table()), 4))))


def analyse_grammar() -> LALR_Analyzer:
    from lark.common import ParserConf
    from lark.load_grammar import load_grammar
    from lark.parsers.lalr_analysis import LALR_Analyzer

    grammar, _ = load_grammar(_GRAMMAR.read_text("utf-8"), _GRAMMAR.name, [], False)  # type: ignore[no-untyped-call]
    _, rules, _ = grammar.compile(["file"], set())
    analyser = LALR_Analyzer(ParserConf(rules, {}, ["file"]))
    analyser.compute_lalr()  # type: ignore[no-untyped-call]
    return analyser


def build_table() -> Table:
    table = cast("ParseTableBase[int]", analyse_grammar().parse_table)
    numbers: dict[Rule, int] = {}
    shared: dict[frozenset[tuple[str, int]], dict[str, int]] = {}
    actions = []
    for state in range(len(table.states)):
        row = {
            _plain(symbol): target if isinstance(target, int) else ~numbers.setdefault(target, len(numbers))
            for symbol, (_, target) in table.states[state].items()
        }
        actions.append(shared.setdefault(frozenset(row.items()), row))
    reductions = [_reduction(rule) for rule in numbers]
    return Table(actions, reductions, table.start_states["file"], table.end_states["file"])


def _plain(name: str) -> str:
    """lark's names are a subclass of `str`, which marshal refuses."""
    return sys.intern(str(name))


def _reduction(rule: Rule) -> Reduction:
    length = len(rule.expansion)
    symbols = iter(enumerate(rule.expansion, -length))
    positions = []
    for is_absent in rule.options.empty_indices or [False] * length:
        if is_absent:
            positions.append(0)
            continue
        position, symbol = next(symbols)
        if not symbol.is_term or symbol.name in _MEANINGFUL:
            positions.append(position)
    builder = rule.alias or ("" if rule.options.expand1 else rule.origin.name)
    return _plain(rule.origin.name), length, _plain(builder), tuple(positions)
