"""The walk over statements and expressions, which tracks what the previous token leaves expected."""

from collections.abc import Callable

from unsuspend_transform.syntax.literals import SMALLEST_INT
from unsuspend_transform.syntax.terminals.cursor import Inside
from unsuspend_transform.syntax.terminals.headers import ACCESSORS, SOFT_KEYWORDS, HeaderReader
from unsuspend_transform.syntax.tokens import CLOSERS, DECLARATION_KEYWORDS, Token

_MAY_DECLARE = DECLARATION_KEYWORDS | {"AT"}
_CONTINUES_LINE = frozenset((".", "?.", "?:", "&&", "||", "as", "as?", ":", "=", "->", ",", ";"))
_CLASS_BODIES = (Inside.CLASS, Inside.ENUM)

# What the previous token calls for. A statement may end at the last two.
STATEMENT, MORE, BODY, OPTIONAL_VALUE, OPERATOR = range(5)


def choose_terminals(tokens: list[Token]) -> list[Token]:
    """Needs balanced brackets. Sets each token's `type`, and inserts SEMI and MODIFIERS."""
    reader = _Reader(tokens)
    reader.region(0, len(tokens), Inside.FILE)
    return reader.out


class _Reader(HeaderReader):
    def region(self, i: int, end: int, inside: Inside) -> None:
        _Region(self, inside).read(i, end)


class _Region:
    """The state within one pair of brackets."""

    def __init__(self, reader: _Reader, inside: Inside) -> None:
        self.reader = reader
        self.tokens = reader.tokens
        self.kinds = reader.kinds
        self.inside = inside
        self.has_lines = inside is not Inside.PARENS and inside is not Inside.ENUM
        self.expects = STATEMENT
        self.bodies: list[Inside] = []  # what the next `{` opens, for each header that awaits one
        self.in_property = False
        self.open_dos = 0
        self.call_end = -1  # the index after the latest call's arguments

    def read(self, i: int, end: int) -> None:
        tokens, handlers = self.tokens, _HANDLERS
        while i < end:
            token = tokens[i]
            kind = token.kind
            may_declare = kind in _MAY_DECLARE or (kind == "NAME" and token.value in SOFT_KEYWORDS)
            if may_declare and (after := self._declaration(i)) > i:
                i = after
                continue
            if token.newline and self.expects >= OPTIONAL_VALUE and not self._continues_line(i):
                self._end_statement()
            i = handlers.get(kind, _Region._other)(self, i)

    def _emit(self, i: int, expects: int, terminal: str | None = None) -> int:
        self.expects = expects
        return self.reader.emit(i, terminal)

    def _end_statement(self) -> None:
        self.reader.insert("SEMI", self.reader.out[-1].end)
        self.expects = STATEMENT
        self.bodies.clear()
        self.in_property = False

    def _continues_line(self, i: int) -> bool:
        if not self.has_lines or self.tokens[i].value in _CONTINUES_LINE:
            return True
        kind = self.kinds[i]
        if kind == "LBRACE":
            return bool(self.bodies) or i == self.call_end
        return kind == "ELSE" or (kind == "WHILE" and self.open_dos > 0)

    def _awaits_class_body(self) -> bool:
        return bool(self.bodies) and self.bodies[-1] in _CLASS_BODIES

    # ---- declarations

    def _declaration(self, i: int) -> int:
        """Read a declaration's header, or a clause of one. Returns `i` if none starts here."""
        reader, token = self.reader, self.tokens[i]
        if self.expects == OPERATOR and (after := self._clause(i)) > i:
            return after
        is_unfinished = self.expects in (MORE, BODY)
        if self.expects not in (STATEMENT, OPERATOR) and not token.newline:
            return i
        if is_unfinished and not self.has_lines:
            return i
        mark = len(reader.out)
        keyword = reader.attempt(reader.modifiers, i)
        takes_accessors = self.in_property and self.inside in (Inside.FILE, Inside.CLASS)
        if not reader.declares(keyword, self.inside, keyword > i, takes_accessors) or (
            is_unfinished and not reader.cannot_be_a_value(i, keyword)
        ):
            del reader.out[mark:]
            return i
        modifiers = reader.out[mark:]
        del reader.out[mark:]
        terminal = self._part_of_declaration(keyword)
        if not terminal and self.expects != STATEMENT and self.has_lines:
            self._end_statement()
        reader.out += modifiers
        after = self._part(keyword, terminal) if terminal else self._header(keyword, modifiers)
        self.expects = OPERATOR
        return after

    def _clause(self, i: int) -> int:
        word = self.tokens[i].value
        if word == "by" and (self.in_property or self._awaits_class_body()):
            return self._emit(i, MORE, "BY")
        if word == "where" and (self.kinds[i + 1] == "AT" or self.kinds[i + 2] == "COLON"):
            return self.reader.attempt(self.reader.constraints, i)
        return i

    def _part_of_declaration(self, i: int) -> str | None:
        """The terminal for a word that carries on the declaration before it."""
        word, out = self.tokens[i].value, self.reader.out
        if self.inside is Inside.PARENS and self.kinds[i] == "NAME":
            return "NAME"
        if word in ACCESSORS:
            if out[-1].type == "SEMI":  # `val x: Int; get() = 1`
                out.pop()
            return "ACCESSOR"
        if word == "constructor" and self._awaits_class_body() and out[-1].type in ("NAME", "RANGLE"):
            return "CONSTRUCTOR"
        return None

    def _part(self, i: int, terminal: str) -> int:
        if terminal == "ACCESSOR":
            self.bodies = [Inside.BLOCK]
        return self.reader.optional_parens(self.reader.emit(i, terminal))

    def _header(self, i: int, modifiers: list[Token]) -> int:
        reader, kind, word = self.reader, self.kinds[i], self.tokens[i].value
        self.in_property = kind == "VAL"
        self.bodies.clear()
        if kind == "FUN":
            return self._function(i)
        if kind == "VAL":
            return reader.callable_header(i, with_parameters=False)
        if kind in ("CLASS", "OBJECT"):
            is_enum = any(token.value == "enum" for token in modifiers)
            self.bodies.append(Inside.ENUM if is_enum else Inside.CLASS)
            return reader.class_header(i)
        if kind == "TYPEALIAS":
            i = reader.class_header(i)
            return reader.attempt(reader.type, reader.emit(i)) if self.kinds[i] == "EQ" else i
        if word in ("package", "import"):
            return reader.directive(i)
        self.bodies.append(Inside.BLOCK)  # `constructor` or `init`
        return reader.optional_parens(reader.emit(i, word.upper()))

    def _function(self, i: int) -> int:
        self.bodies.append(Inside.BLOCK)
        self.expects = OPERATOR
        return self.reader.callable_header(i, with_parameters=True)

    def _object_literal(self, i: int) -> int:
        self.bodies.append(Inside.CLASS)
        return self._emit(i, MORE, "OBJECT_LITERAL")

    def _annotation(self, i: int) -> int:
        reader, token = self.reader, self.tokens[i]
        after = reader.attempt(reader.annotation, i)
        if after == i:
            return self._other(i)
        following = self.tokens[after]
        starts_statement = self.expects == BODY or (
            self.expects == STATEMENT and self.has_lines and self.inside is not Inside.WHEN
        )
        if token.type == "FILE_AT":
            self._end_statement()
        elif starts_statement and (following.newline or (following.kind, self.expects) == ("LBRACE", BODY)):
            token.type = "STATEMENT_AT"  # it covers the whole statement, not just one operand
        else:
            self.expects = MORE
        return after

    # ---- operands and operators

    def _other(self, i: int) -> int:
        return self._emit(i, MORE)

    def _name(self, i: int) -> int:
        if self.expects == OPERATOR:
            return self._emit(i, MORE, "OPERATOR")  # an infix call
        return self._emit(i, OPERATOR)

    def _operand(self, i: int) -> int:
        return self._emit(i, OPERATOR)

    def _literal(self, i: int) -> int:
        if self.expects == OPERATOR and self.inside is Inside.WHEN:  # `1 -> "x" 2 -> "y"`
            self._end_statement()
        return self._emit(i, OPERATOR if self.kinds[i] == "LITERAL" else MORE)

    def _super(self, i: int) -> int:
        reader = self.reader
        i = reader.attempt(reader.type_arguments, self._operand(i))
        if self.kinds[i - 1 : i + 2] == ["GT", "AT", "NAME"] and not self.tokens[i].newline:
            return reader.emit(i + 1, "SUPER_LABEL")
        return i

    def _sign(self, i: int) -> int:
        if self.expects == OPERATOR:
            return self._emit(i, MORE, "OPERATOR")
        sign, operand = self.tokens[i : i + 2]
        if sign.value + operand.value.replace("_", "") == SMALLEST_INT and self.kinds[i + 2] != "DOT":
            operand.start, operand.value = sign.start, SMALLEST_INT
            return self._operand(i + 1)
        return self._emit(i, MORE, "PREFIX" if sign.kind == "SIGN" else "STAR")

    def _postfix(self, i: int) -> int:
        return self._operand(i) if self.expects == OPERATOR else self._emit(i, MORE, "PREFIX")

    def _angle(self, i: int) -> int:
        if self.kinds[i - 1] == "NAME" and (after := self.reader.attempt(self.reader.type_arguments, i)) > i:
            return after
        return self._emit(i, MORE, "OPERATOR")

    def _before_type(self, i: int) -> int:
        start = self.reader.emit(i)
        after = self.reader.attempt(self.reader.type, start)
        self.expects = OPERATOR if after > start else MORE
        return after

    # ---- punctuation

    def _bracket(self, i: int) -> int:
        if self.kinds[i] == "LPAR" and self.expects == OPERATOR:
            self.call_end = self.reader.after(i)
        elif self.kinds[i + 1] == "VAL" and self.expects == STATEMENT:
            self.reader.refuse(i, "unsuspend does not read destructuring by name: write `val (a, b) = ...`")
        self.expects = OPERATOR
        return self.reader.brackets(i)

    def _brace(self, i: int) -> int:
        reader, is_body = self.reader, self.expects == BODY
        self.expects = OPERATOR
        if self.bodies:
            inside = self.bodies.pop()
            return reader.brackets(i, inside, "ENUM_LBRACE" if inside is Inside.ENUM else None)
        if self.inside is Inside.ENUM:
            return reader.brackets(i, Inside.CLASS)
        after = reader.lambda_or_block(i, "LBRACE" if is_body else "LAMBDA_LBRACE")
        ends_entry = self.inside is Inside.WHEN and self.kinds[i - 1] == "ARROW"
        if ends_entry and self.kinds[after] in ("NAME", "IS", "IN"):  # `A -> {} B -> {}`
            self._end_statement()
        return after

    def _comma(self, i: int) -> int:
        if self._awaits_class_body():  # the next supertype
            return self._before_type(i)
        self.in_property = False
        return self._emit(i, STATEMENT if self.inside is Inside.PARENS else MORE)

    def _equals(self, i: int) -> int:
        self.bodies.clear()
        return self._emit(i, MORE)

    def _semicolon(self, i: int) -> int:
        if self.kinds[i + 1] == "ELSE" and not self._is_else_entry(i + 1):
            return i + 1  # `if (a) b; else c`
        self.bodies.clear()
        if self.inside is Inside.ENUM:
            self.inside, self.has_lines = Inside.CLASS, True
        return self._emit(i, STATEMENT)

    # ---- control flow

    def _before_body(self, i: int) -> int:
        self.open_dos += self.kinds[i] == "DO"
        return self._emit(i, BODY)

    def _loop_or_if(self, i: int) -> int:
        return self.reader.optional_parens(self._emit(i, BODY))

    def _if(self, i: int) -> int:
        if self.inside is Inside.WHEN and (self.expects == OPERATOR or self._follows_else_entry()):
            return self._emit(i, MORE, "GUARD")
        return self._loop_or_if(i)

    def _follows_else_entry(self) -> bool:
        return self.reader.out[-1].type == "WHEN_ELSE"

    def _while(self, i: int) -> int:
        if self.open_dos and (self.expects != BODY or self.kinds[i - 1] == "DO"):
            self.open_dos -= 1
            return self.reader.optional_parens(self._emit(i, OPERATOR, "DO_WHILE"))
        return self._loop_or_if(i)

    def _else(self, i: int) -> int:
        if not self._is_else_entry(i):
            return self._before_body(i)
        if self.expects >= OPTIONAL_VALUE:
            self._end_statement()
        return self._emit(i, MORE, "WHEN_ELSE")

    def _is_else_entry(self, i: int) -> bool:
        """Whether this `else` starts `else ->` or `else if guard ->`."""
        kinds = self.kinds
        if self.inside is not Inside.WHEN:
            return False
        if kinds[i + 1] != "IF":
            return kinds[i + 1] == "ARROW"
        i += 2
        while kinds[i] not in ("ARROW", "ELSE", "SEMI", "RBRACE") and not self.tokens[i].newline:
            i = self.reader.after(i) if kinds[i] in CLOSERS else i + 1
        return kinds[i] == "ARROW"

    def _when(self, i: int) -> int:
        i = self.reader.optional_parens(self._operand(i))
        return self.reader.brackets(i, Inside.WHEN) if self.kinds[i] == "LBRACE" else i

    def _try(self, i: int) -> int:
        reader, i = self.reader, self._operand(i)
        while self.kinds[i] == "LBRACE":
            i = reader.brackets(i, Inside.BLOCK)
            # Anywhere else these two words are names, as in Flow's `catch { }`.
            word = self.tokens[i].value
            if (word, self.kinds[i + 1]) not in (("catch", "LPAR"), ("finally", "LBRACE")):
                break
            i = reader.optional_parens(reader.emit(i, word.upper()))
        return i

    def _return(self, i: int) -> int:
        return self._emit(i, OPTIONAL_VALUE)


_HANDLERS: dict[str, Callable[[_Region, int], int]] = {
    **dict.fromkeys(("THIS", "BREAK", "STRING_CLOSE", "QUEST"), _Region._operand),
    **dict.fromkeys(("LITERAL", "STRING_OPEN"), _Region._literal),
    **dict.fromkeys(("LPAR", "LBRACKET", "TEMPLATE_OPEN"), _Region._bracket),
    **dict.fromkeys(("COLON", "AS", "IS"), _Region._before_type),
    **dict.fromkeys(("SIGN", "STAR"), _Region._sign),
    **dict.fromkeys(("LT", "GT"), _Region._angle),
    **dict.fromkeys(("DO", "ARROW"), _Region._before_body),
    "NAME": _Region._name,
    "SUPER": _Region._super,
    "POSTFIX": _Region._postfix,
    "LBRACE": _Region._brace,
    "COMMA": _Region._comma,
    "EQ": _Region._equals,
    "SEMI": _Region._semicolon,
    "AT": _Region._annotation,
    "OBJECT": _Region._object_literal,
    "FUN": _Region._function,
    "IF": _Region._if,
    "ELSE": _Region._else,
    "FOR": _Region._loop_or_if,
    "WHILE": _Region._while,
    "WHEN": _Region._when,
    "TRY": _Region._try,
    "RETURN": _Region._return,
}
