"""Types and annotations, read wherever one must or may stand."""

from collections.abc import Callable

from unsuspend_transform.syntax.terminals.cursor import MAX_DEPTH, Cursor, Inside, NoMatch
from unsuspend_transform.syntax.tokens import Token

CONTINUES_RECEIVER = frozenset(("DOT", "LT", "QUEST"))


class TypeReader(Cursor):
    def __init__(self, tokens: list[Token]) -> None:
        super().__init__(tokens)
        self._annotation_arguments: dict[int, list[tuple[Token, str]]] = {}

    def type(self, i: int, is_receiver: bool = False) -> int:
        """A receiver stops before the last `.name`, which is the name being declared."""
        if self.depth > MAX_DEPTH:
            raise NoMatch
        self.depth += 1
        i = self._unmodified_type(self._type_modifiers(i), is_receiver)
        self.depth -= 1
        return i

    def typed(self, i: int) -> int:
        return self.type(self.emit(i)) if self.kinds[i] == "COLON" else i

    def _type_modifiers(self, i: int) -> int:
        tokens, kinds = self.tokens, self.kinds
        while True:
            if kinds[i] == "AT":
                i = self.annotation(i, in_type=True)
            elif tokens[i].value == "suspend" and kinds[i + 1] in ("LPAR", "NAME", "AT"):
                i = self.emit(i, "SUSPEND")
            elif tokens[i].value == "context" and kinds[i + 1] == "LPAR":
                i = self.type_inputs(self.emit(i, "CONTEXT"))
            else:
                return i

    def _unmodified_type(self, i: int, is_receiver: bool) -> int:
        kinds = self.kinds
        if self._starts_function_type(i):
            return self._function_type(i)
        if kinds[i] == "LPAR":
            i = self.expect(self.type(self.emit(i, "TYPE_LPAR")), "RPAR")
        else:
            i = self._user_type(i, is_receiver)
        while kinds[i] == "QUEST":
            i = self.emit(i)
        if kinds[i] == "DOT" and self._starts_function_type(i + 1):
            return self._function_type(self.receiver_dot(i))
        return self.type(self.emit(i)) if kinds[i] == "AMP" else i

    def receiver_dot(self, i: int) -> int:
        dot = self.tokens[i]
        if dot.value == "?.":  # in `String?.name` the `?` belongs to the type
            self.out.append(Token("QUEST", "?", dot.start, dot.start + 1))
        return self.expect(i, "DOT", "RECEIVER_DOT")

    def _user_type(self, i: int, is_receiver: bool = False) -> int:
        kinds = self.kinds
        while True:
            if not self.is_name(i):
                raise NoMatch
            i = self.emit(i)
            if kinds[i] == "LT":
                i = self.attempt(self.type_arguments, i)
            if self.tokens[i].value != "." or kinds[i + 1] != "NAME":
                return i
            if is_receiver and kinds[i + 2] not in CONTINUES_RECEIVER:
                return i
            i = self.emit(i, "TYPE_DOT")

    def _starts_function_type(self, i: int) -> bool:
        return self.kinds[i] == "LPAR" and self.kinds[self.after(i)] == "ARROW"

    def _function_type(self, i: int) -> int:
        return self.type(self.expect(self.type_inputs(i), "ARROW"))

    def type_inputs(self, i: int) -> int:
        """The parameter list of a function type or of `context`."""
        i = self.emit(i, "FUNCTION_LPAR")
        while self.kinds[i] != "RPAR":
            if self.kinds[i] == "NAME" and self.kinds[i + 1] == "COLON":
                i = self.emit(i, "PARAMETER_NAME") + 1
            i = self.type(i)
            if self.kinds[i] != "RPAR":
                i = self.expect(i, "COMMA")
        return self.emit(i)

    def type_arguments(self, i: int) -> int:
        return self._angles(i, self._type_argument)

    def type_parameters(self, i: int) -> int:
        return self._angles(i, self._type_parameter)

    def constraints(self, i: int) -> int:
        i = self._type_parameter(self.emit(i, "WHERE"))
        while self.kinds[i] == "COMMA":
            i = self._type_parameter(self.emit(i))
        return i

    def _angles(self, i: int, item: Callable[[int], int]) -> int:
        i = self.expect(i, "LT", "LANGLE")
        while True:
            i = item(i)
            if self.kinds[i] != "GT":
                i = self.expect(i, "COMMA")
            if self.kinds[i] == "GT":
                return self.emit(i, "RANGLE")

    def _is_variance(self, i: int) -> bool:
        is_word = self.tokens[i].value in ("in", "out", "reified")
        return is_word and self.kinds[i + 1] in ("NAME", "AT", "LPAR", "IN")

    def _type_argument(self, i: int) -> int:
        if self.kinds[i] == "STAR":
            return self.emit(i)
        return self.type(self.emit(i, "MODIFIER") if self._is_variance(i) else i)

    def _type_parameter(self, i: int) -> int:
        while self.kinds[i] == "AT" or self._is_variance(i):
            i = self.annotation(i) if self.kinds[i] == "AT" else self.emit(i, "MODIFIER")
        return self.typed(self.expect(i, "NAME"))

    def annotation(self, i: int, in_type: bool = False) -> int:
        kinds = self.kinds
        is_on_file = self.tokens[i + 1].value == "file" and kinds[i + 2] == "COLON"
        i = self.emit(i, "FILE_AT" if is_on_file else "AT")
        if kinds[i] == "NAME" and kinds[i + 1] == "COLON":
            i = self.emit(i, "USE_SITE") + 1
        if kinds[i] != "LBRACKET":
            return self._annotation_call(i, in_type)
        i = self.emit(i)
        while kinds[i] != "RBRACKET":
            i = self._annotation_call(i, in_type=False)
        return self.emit(i)

    def _annotation_call(self, i: int, in_type: bool) -> int:
        i = self._user_type(i)
        token = self.tokens[i]
        if token.kind != "LPAR" or token.newline:
            return i
        if in_type and (token.start > self.tokens[i - 1].end or self._starts_function_type(i)):
            return i
        # An annotation is tried in several roles. Reading nested ones afresh would take exponential time.
        if known := self._annotation_arguments.get(i):
            for argument_token, terminal in known:
                argument_token.type = terminal
                self.out.append(argument_token)
        else:
            mark = len(self.out)
            self.brackets(i, Inside.PARENS, "ANNOTATION_LPAR")
            self._annotation_arguments[i] = [(read, read.type) for read in self.out[mark:]]
        return self.after(i)
