"""What comes before a body: modifiers, declaration headers and the parameters of a lambda."""

from unsuspend_transform.syntax.terminals.cursor import Inside, NoMatch
from unsuspend_transform.syntax.terminals.types import CONTINUES_RECEIVER, TypeReader
from unsuspend_transform.syntax.tokens import DECLARATION_KEYWORDS, MODIFIERS

ACCESSORS = frozenset(("get", "set", "field"))
SOFT_KEYWORDS = MODIFIERS | ACCESSORS | {"context", "constructor", "init", "import", "by", "where"}


class HeaderReader(TypeReader):
    def modifiers(self, i: int) -> int:
        """Words that could be modifiers. They are, if a declaration follows."""
        tokens, kinds, first = self.tokens, self.kinds, i
        self.insert("MODIFIERS", tokens[i].start)
        while True:
            word = tokens[i].value
            if kinds[i] == "AT" and tokens[i + 1].value != "file":
                i = self.annotation(i)
            elif (word in MODIFIERS and kinds[i + 1] != "COLON") or (word, kinds[i + 1]) == ("fun", "CLASS"):
                i = self.emit(i, "MODIFIER")
            elif word == "context" and kinds[i + 1] == "LPAR":
                i = self.type_inputs(self.emit(i, "CONTEXT"))
            elif i == first:
                raise NoMatch
            else:
                return i

    def declares(self, i: int, inside: Inside, has_modifiers: bool, in_property: bool) -> bool:
        kind, word, following = self.kinds[i], self.tokens[i].value, self.kinds[i + 1]
        if kind == "OBJECT":
            return following == "NAME" or self.tokens[i - 1].value == "companion"
        if kind != "NAME":
            return kind in DECLARATION_KEYWORDS
        if inside is Inside.PARENS:
            return has_modifiers and following == "COLON"  # a parameter
        if word == "constructor":
            return has_modifiers or (following == "LPAR" and inside in (Inside.FILE, Inside.CLASS))
        if word == "init":
            return inside is Inside.CLASS and following == "LBRACE"
        if word == "import":
            return inside is Inside.FILE and following == "NAME"
        return in_property and word in ACCESSORS and self._is_accessor(i)

    def cannot_be_a_value(self, first: int, keyword: int) -> bool:
        """Whether a declaration must start at `first`, although the line before it is unfinished."""
        if self.kinds[keyword] not in DECLARATION_KEYWORDS:
            return False
        # In `val a =⏎ value⏎ val b`, the word `value` is a name.
        if self.kinds[first] == "NAME" and self.tokens[first + 1].newline:
            return False
        if self.kinds[keyword] != "FUN":
            return True
        mark = len(self.out)
        self.callable_header(keyword, with_parameters=False)
        del self.out[mark:]
        return self.tokens[keyword].type != "ANONYMOUS_FUN"

    def _is_accessor(self, i: int) -> bool:
        following = self.tokens[i + 1]
        if self.tokens[i].value == "field":
            return following.kind in ("EQ", "COLON")
        if following.kind == "LPAR":
            return self.kinds[self.after(i + 1)] in ("EQ", "LBRACE", "COLON")
        return following.newline or following.kind in ("SEMI", "RBRACE")

    def callable_header(self, i: int, with_parameters: bool) -> int:
        """`fun` or `val`, type parameters, receiver and name."""
        keyword, i = self.tokens[i], self.emit(i)
        if self.kinds[i] == "LT":
            i = self.attempt(self.type_parameters, i)
        if self.kinds[i] != "NAME" or self.kinds[i + 1] in CONTINUES_RECEIVER:
            i = self.attempt(self._receiver, i)
        if self.is_name(i):
            i = self.emit(i)
        elif keyword.kind == "FUN" and self.kinds[i] == "LPAR":
            keyword.type = "ANONYMOUS_FUN"
        return self.optional_parens(i) if with_parameters else i

    def _receiver(self, i: int) -> int:
        return self.receiver_dot(self.type(i, is_receiver=True))

    def class_header(self, i: int) -> int:
        i = self.emit(i)
        name = self.tokens[i]
        if name.kind == "NAME" and not (name.newline and name.value in SOFT_KEYWORDS):
            i = self.emit(i)
        if self.kinds[i] == "LT":
            i = self.attempt(self.type_parameters, i)
        return self.optional_parens(i)

    def directive(self, i: int) -> int:
        """A package or import line."""
        kinds, i = self.kinds, self.emit(i, self.tokens[i].value.upper())
        while self.is_name(i) or kinds[i] == "STAR":
            i = self.emit(i)
            if kinds[i] not in ("DOT", "AS"):
                break
            i = self.emit(i)
        return i

    def lambda_or_block(self, i: int, terminal: str) -> int:
        first = i
        if self.kinds[i + 1] != "NAME" or self.kinds[i + 2] in ("ARROW", "COMMA", "COLON"):
            first = self.attempt(self._lambda_parameters, i)
        return self.contents(i, first if first > i else self.emit(i, terminal), Inside.BLOCK)

    def _lambda_parameters(self, i: int) -> int:
        kinds, i = self.kinds, self.emit(i, "PARAMETERS_LBRACE")
        while kinds[i] != "ARROW":
            while kinds[i] == "AT":
                i = self.annotation(i)
            i = self.typed(self.brackets(i) if self._is_pattern(i) else self.expect(i, "NAME"))
            if kinds[i] != "ARROW":
                i = self.expect(i, "COMMA")
        return self.emit(i)

    def _is_pattern(self, i: int) -> bool:
        kinds = self.kinds
        if kinds[i] not in ("LPAR", "LBRACKET") or kinds[self.after(i)] not in ("ARROW", "COMMA", "COLON"):
            return False
        return "LBRACE" not in kinds[i : self.after(i)]
