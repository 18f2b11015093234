"""Words for a token that the grammar has no place for."""

from collections.abc import Collection

from unsuspend_transform.syntax.nodes import Problem
from unsuspend_transform.syntax.tokens import SPELLINGS, Token

_CATEGORIES = {"LITERAL": "an expression", "TYPE_LPAR": "a type", "NAME": "a name"}
_SPELLINGS = SPELLINGS | {"DO_WHILE": "while", "TEMPLATE_CLOSE": "}", "RANGLE": ">", "RECEIVER_DOT": "."}
_MOST_ALTERNATIVES = 3
_LONGEST_QUOTE = 30


def unexpected(tokens: list[Token], i: int, accepted: Collection[str]) -> Problem:
    """`accepted` holds the symbols that the parser could have gone on with."""
    token = tokens[i]
    if token.type == "REFUSED":
        return Problem(token.start, token.end, token.value)
    wanted = _wanted(accepted)
    if token.value:
        found = _quoted(token)
        message = f"Expected {wanted}, found {found}" if wanted else f"Unexpected {found}"
        return Problem(token.start, token.end, message)
    if token.type == "MODIFIERS":
        return unexpected(tokens, i + 1, accepted)
    last = tokens[i - 1]
    return Problem(last.start, last.end, f"Expected {wanted or 'more'} after {_quoted(last)}")


def _wanted(accepted: Collection[str]) -> str | None:
    if "ERROR" in accepted:
        return "a statement" if "statement" in accepted else "a declaration" if "member" in accepted else None
    if "receiver" in accepted:  # after `fun` or `val`, where a type is possible but rare
        return "a name"
    for terminal, category in _CATEGORIES.items():
        if terminal in accepted and "OPERATOR" not in accepted:
            return category
    spellings = sorted(f"`{_SPELLINGS[name].split()[0]}`" for name in accepted if name in _SPELLINGS)
    return " or ".join(spellings) if len(spellings) <= _MOST_ALTERNATIVES else None


def _quoted(token: Token) -> str:
    text = token.value.strip("`")
    if not text or not text.isprintable() or len(text) > _LONGEST_QUOTE:
        return "this text"
    return f"`{text}`"
