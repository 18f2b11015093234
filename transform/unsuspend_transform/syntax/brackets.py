"""Pairs brackets, so that every later stage sees them balanced."""

from unsuspend_transform.source import Source
from unsuspend_transform.syntax.nodes import Problem
from unsuspend_transform.syntax.tokens import CLOSERS, SPELLINGS, Token

_BRACKETS = frozenset(CLOSERS) | frozenset(CLOSERS.values())


def balance(text: str, tokens: list[Token], problems: list[Problem]) -> list[Token]:
    """Set each opener's `closer`, adding missing closers and dropping stray ones."""
    if _pair_if_balanced(tokens):
        return tokens
    source = Source("", text)
    # Plain nesting shows what is unbalanced; indentation then shows where the author meant it to end.
    trial = _Repair(source, surplus=0, unclosed=set())
    trial.run(tokens)
    surplus = sum((token.kind == "LBRACE") - (token.kind == "RBRACE") for token in tokens)
    repair = _Repair(source, surplus, trial.forced)
    repair.run(tokens)
    # An unclosed string takes the rest of its line, closing brackets included.
    spoiled = {source.line(problem.start) for problem in problems}
    problems += [problem for problem in repair.problems if source.line(problem.start) not in spoiled]
    return repair.out


def _pair_if_balanced(tokens: list[Token]) -> bool:
    opened: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind in _BRACKETS:
            if token.kind in CLOSERS:
                opened.append(token)
            elif opened and CLOSERS[opened[-1].kind] == token.kind:
                opened.pop().closer = index
            else:
                return False
    return not opened


class _Repair:
    def __init__(self, source: Source, surplus: int, unclosed: set[Token]) -> None:
        self.source = source
        self.surplus = surplus  # how many more `{` than `}` are still unexplained
        self.unclosed = {token for token in unclosed if token.kind in ("LPAR", "LBRACKET")}
        self.forced: set[Token] = set()
        self.opened: list[Token] = []
        self.out: list[Token] = []
        self.problems: list[Problem] = []

    def run(self, tokens: list[Token]) -> None:
        for token in tokens:
            while token.newline and self.opened and self._is_outside(token, self.opened[-1]):
                self._force_close()
            if token.kind in CLOSERS:
                self.opened.append(token)
            elif token.kind in _BRACKETS and not self._close(token):
                self.problems.append(Problem(token.start, token.end, f"This `{token.value}` closes nothing"))
                continue
            self.out.append(token)
        while self.opened:
            self._force_close()

    def _is_outside(self, line_start: Token, opener: Token) -> bool:
        if opener in self.unclosed:
            return self._indent(line_start) <= self._indent(opener)
        if opener.kind != "LBRACE" or self.surplus <= 0:
            return False
        if line_start.kind == "RBRACE":
            return self._indent(line_start) < self._indent(opener)
        return self._indent(line_start) <= self._indent(opener)

    def _close(self, closer: Token) -> bool:
        opened = self.opened
        if closer.value == "}":  # braces outrank an unclosed ( or [
            while opened and opened[-1].kind in ("LPAR", "LBRACKET"):
                self._force_close()
        if not opened or CLOSERS[opened[-1].kind] != closer.kind:
            return False
        is_spare = self.surplus < 0 and closer.kind == "RBRACE" and closer.newline
        if is_spare and self._indent(closer) > self._indent(opened[-1]):
            self.surplus += 1
            return False
        opened.pop().closer = len(self.out)
        return True

    def _force_close(self) -> None:
        opener, offset = self.opened.pop(), self.out[-1].end
        kind = CLOSERS[opener.kind]
        message = f"This `{opener.value}` is never closed: add `{SPELLINGS.get(kind, '}')}`"
        self.problems.append(Problem(opener.start, opener.end, message))
        self.forced.add(opener)
        self.surplus -= opener.kind == "LBRACE"
        opener.closer = len(self.out)
        self.out.append(Token(kind, "", offset, offset))

    def _indent(self, token: Token) -> int:
        line = self.source.line_text(self.source.line(token.start)).expandtabs(4)
        return len(line) - len(line.lstrip(" "))
