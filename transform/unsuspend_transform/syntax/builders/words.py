"""What builders read from a single token."""

from typing import Any

from unsuspend_transform.syntax.nodes import Name
from unsuspend_transform.syntax.tokens import Token


def text_of(token: Token) -> str:
    return token.value.strip("`")


def name_of(token: Token) -> Name:
    return Name(token.start, token.end, token.value.strip("`"))


def nameless(keyword: Token, text: str = "") -> Name:
    return Name(keyword.start, keyword.end, text)


def label_of(token: Token) -> str | None:
    """The label in `return@label` or `this@label`."""
    return token.value.partition("@")[2].strip("`") or None


def word_of(token: Token | None) -> Any:
    """A keyword or operator. The grammar, not the type checker, knows which ones it can be."""
    return token.value.partition("@")[0] if token else ""
