"""Types and type parameters in Kotlin's metadata. The numbers are those of its protobuf fields."""

from __future__ import annotations

import re
from copy import copy
from itertools import count

from unsuspend_transform.jars.java_types import unprojected
from unsuspend_transform.jars.metadata_names import Names
from unsuspend_transform.jars.protobuf import Message
from unsuspend_transform.jars.stubs import Malformed, Stub, TypeStub, nullable, stub

_VARIANCES = ("in", "out", "", "*")
_INVARIANT = 2
_SUSPEND, _DEFINITELY_NOT_NULL = 1, 2
_ANNOTATION_FIELDS = (100, 150)  # in a class file, and in a builtins file
_FUNCTION = re.compile(r"kotlin/Function\d+")
# Entries of a type table refer to each other, so a few bytes could stand for a vast type.
_MAX_DEPTH, _MAX_TYPES = 64, 200_000


class Types:
    """Reads the types of one declaration, knowing the type parameters around it."""

    def __init__(self, name: Names, class_name: Names) -> None:
        self.name, self._class_name = name, class_name
        self._parameters: dict[int, str] = {}
        self._table: list[Message] = []
        self._first_nullable = 0
        self._count = count()

    def with_names(self, name: Names) -> Types:
        """The reader for a nested class, which has a file and names of its own."""
        nested = Types(name, name)
        nested._parameters = self._parameters
        return nested

    def inside(self, declaration: Message, generics_field: int) -> tuple[Types, list[Stub]]:
        """The reader for what is in a declaration, and its type parameters."""
        parameters = declaration.messages(generics_field)
        if not parameters and 30 not in declaration:
            return self, []
        inner = copy(self)
        inner._parameters = self._parameters | {p.number(1): self.name(p.number(2)) for p in parameters}
        if 30 in declaration:
            table = declaration.message(30)
            inner._table = table.messages(1)
            inner._first_nullable = table.number(2, len(inner._table))
        return inner, [inner._generic(each) for each in parameters]

    def _generic(self, parameter: Message) -> Stub:
        words = ("reified" * bool(parameter.number(3)), _VARIANCES[:3][parameter.number(4, _INVARIANT)])
        return stub(
            "generic",
            self.name(parameter.number(2)),
            modifiers=[word for word in words if word],
            supertypes=[each for each in self.all(parameter, 5, 6) if each != "kotlin/Any?"],
        )

    def class_name(self, index: int) -> str:
        name = self._class_name(index)
        return name if "/" in name else f"/{name}"

    def all(self, holder: Message, field: int, id_field: int, depth: int = 0) -> list[TypeStub]:
        """A type stands in one field, or its place in the type table in another."""
        found = [self._type(each, depth) for each in holder.messages(field)]
        for index in holder.numbers(id_field):
            type = self._type(self._table[index], depth)
            found.append(nullable(type) if index >= self._first_nullable else type)
        return found

    def optional(self, holder: Message, field: int, id_field: int) -> TypeStub | None:
        return next(iter(self.all(holder, field, id_field)), None)

    def _type(self, type: Message, depth: int) -> TypeStub:
        if depth > _MAX_DEPTH or next(self._count) > _MAX_TYPES:
            raise Malformed("its types are too large")
        found: TypeStub
        if 6 in type or 12 in type:
            name = self.class_name(type.number(6 if 6 in type else 12))
            arguments = [self._argument(each, depth) for each in type.messages(2)]
            if _FUNCTION.fullmatch(name) and arguments:
                found = self._function(type, [unprojected(each) for each in arguments])
            else:
                found = [name, *arguments] if arguments else name
        else:
            found = self._parameters[type.number(7)] if 7 in type else self.name(type.number(9))
            found += "&" * bool(type.number(1) & _DEFINITELY_NOT_NULL)
        return nullable(found) if type.number(3) else found

    def _argument(self, argument: Message, depth: int) -> TypeStub:
        variance = _VARIANCES[argument.number(1, _INVARIANT)]
        if variance == "*":
            return "*"
        type = self.all(argument, 2, 3, depth + 1)[0]
        return [variance, type] if variance else type

    def _function(self, type: Message, parts: list[TypeStub]) -> TypeStub:
        is_suspend = bool(type.number(1) & _SUSPEND)
        if is_suspend:  # it is stored as `(A, Continuation<R>) -> Any?`
            parts[-2:] = [unprojected(parts[-2][1])]
        annotations = (each for field in _ANNOTATION_FIELDS for each in type.messages(field))
        is_extension = len(parts) > 1 and any(
            self.class_name(each.number(1)) == "kotlin/ExtensionFunctionType" for each in annotations
        )
        return ["suspend " * is_suspend + "extension " * is_extension + "fun", *parts]
