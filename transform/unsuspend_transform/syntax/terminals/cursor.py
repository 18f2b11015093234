"""Reading tokens with the option of taking it back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

from unsuspend_transform.syntax.tokens import DECLARATION_KEYWORDS, MODIFIERS, Token

MAX_DEPTH = 100
_LOOKAHEAD = 4


class Inside(Enum):
    """What a pair of brackets contains."""

    PARENS = auto()
    ENUM = auto()
    FILE = auto()
    CLASS = auto()
    BLOCK = auto()
    WHEN = auto()


class NoMatch(Exception):
    """A speculative reading failed."""


class Cursor(ABC):
    def __init__(self, tokens: list[Token]) -> None:
        end = tokens[-1].end if tokens else 0
        self.tokens = tokens + [Token("EOF", "", end, end, newline=True)] * _LOOKAHEAD
        self.kinds = [token.kind for token in self.tokens]
        self.out: list[Token] = []
        self.depth = 0

    @abstractmethod
    def region(self, i: int, end: int, inside: Inside) -> None:
        """Read all that stands between two brackets."""

    def emit(self, i: int, terminal: str | None = None) -> int:
        token = self.tokens[i]
        token.type = terminal or token.kind
        self.out.append(token)
        return i + 1

    def expect(self, i: int, kind: str, terminal: str | None = None) -> int:
        if self.kinds[i] != kind:
            raise NoMatch
        return self.emit(i, terminal)

    def insert(self, terminal: str, offset: int) -> None:
        self.out.append(Token(terminal, "", offset, offset))

    def refuse(self, i: int, message: str) -> None:
        """Make the parser fail at this token, with a better message than its own."""
        self.out.append(Token("REFUSED", message, self.tokens[i].start, self.tokens[i].end))

    def attempt(self, read: Callable[[int], int], i: int) -> int:
        """If `read` fails, undo its output and return `i`."""
        mark, depth = len(self.out), self.depth
        try:
            return read(i)
        except NoMatch:
            del self.out[mark:]
            self.depth = depth
            return i

    def is_name(self, i: int) -> bool:
        """`private` may be a name, but not in a line that starts with `private fun`."""
        token, following = self.tokens[i], self.tokens[i + 1]
        if token.newline and token.value in MODIFIERS and not following.newline:
            return following.kind not in DECLARATION_KEYWORDS and following.value not in MODIFIERS
        return token.kind == "NAME"

    def after(self, opener: int) -> int:
        return self.tokens[opener].closer + 1

    def brackets(self, i: int, inside: Inside = Inside.PARENS, terminal: str | None = None) -> int:
        return self.contents(i, self.emit(i, terminal), inside)

    def contents(self, opener: int, i: int, inside: Inside) -> int:
        closer = self.tokens[opener].closer
        if self.depth >= MAX_DEPTH:
            self.refuse(opener, f"This is nested over {MAX_DEPTH} deep: move a part into its own function")
        elif i < closer:
            self.depth += 1
            self.region(i, closer, inside)
            self.depth -= 1
        return self.emit(closer)

    def optional_parens(self, i: int) -> int:
        return self.brackets(i) if self.kinds[i] == "LPAR" else i
