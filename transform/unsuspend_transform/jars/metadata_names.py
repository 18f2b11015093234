"""The tables that the numbers in Kotlin's metadata refer to."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from unsuspend_transform.jars.protobuf import Message, varint
from unsuspend_transform.jars.stubs import Malformed

Names = Callable[[int], str]

_ELEMENTS = ("Byte", "Double", "Float", "Int", "Long", "Short", "Boolean", "Char")
# The format numbers these names, in this order.
_PREDEFINED = (
    *("Any", "Nothing", "Unit", "Throwable", "Number", *_ELEMENTS),
    *("CharSequence", "String", "Comparable", "Enum", "Array", *(f"{each}Array" for each in _ELEMENTS)),
    *("Cloneable", "Annotation"),
    *(
        "collections/" + ".".join(prefix + part for part in name.split("."))
        for name in ("Iterable", "Collection", "List", "Set", "Map", "Map.Entry", "Iterator", "ListIterator")
        for prefix in ("", "Mutable")
    ),
)
_FROM_INTERNAL_NAME, _FROM_DESCRIPTOR = 1, 2
_PACKAGE_SEGMENT = 1


def unpack_annotation(d1: list[str], d2: list[str]) -> tuple[Message, Names]:
    """The message and the names in the fields of `@kotlin.Metadata`."""
    text = "".join(d1)
    if not text.startswith("\0"):
        raise Malformed("its Kotlin metadata has an unknown encoding")
    data = text[1:].encode("latin-1")
    size, start = varint(data, 0)
    records: list[Message] = []
    for record in Message(data[start : start + size]).messages(1):
        records += [record] * min(record.number(1, 1), len(d2) - len(records))
    return Message(data[start + size :]), cache(lambda index: _decoded(records[index], d2[index]))


def _decoded(record: Message, text: str) -> str:
    if 6 in record:
        text = record.texts(6)[0]
    elif 2 in record:
        text = f"kotlin/{_PREDEFINED[record.number(2)]}"
    if bounds := record.numbers(4):
        text = text[bounds[0] : bounds[1]]
    if swap := record.numbers(5):
        text = text.replace(chr(swap[0]), chr(swap[1]))
    operation = record.number(3)
    if operation == _FROM_DESCRIPTOR:
        text = text[1:-1]
    return text.replace("$", ".") if operation in (_FROM_INTERNAL_NAME, _FROM_DESCRIPTOR) else text


def builtin_names(fragment: Message) -> tuple[Names, Names]:
    """A `.kotlin_builtins` file numbers its simple names and its class names apart."""
    strings = fragment.message(1).texts(1)
    qualified: list[str] = []
    separators: list[str] = []
    for entry in fragment.message(2).messages(1):
        parent = entry.number(1)
        prefix = qualified[parent] + separators[parent] if 1 in entry and parent < len(qualified) else ""
        qualified.append(prefix + strings[entry.number(2)])
        separators.append("/" if entry.number(3, _PACKAGE_SEGMENT) == _PACKAGE_SEGMENT else ".")
    return strings.__getitem__, qualified.__getitem__


def after_version(data: bytes) -> tuple[tuple[int, ...], bytes]:
    """Module and builtins files start with a count, and as many numbers of a version."""
    end = 4 + 4 * min(int.from_bytes(data[:4]), 8)
    return tuple(int.from_bytes(data[at : at + 4]) for at in range(4, end, 4)), data[end:]


def package_parts(module: bytes) -> dict[str, list[str]]:
    """From a `.kotlin_module` file: by package, the classes that hold its top-level declarations."""
    version, data = after_version(module)
    message = Message(data[4:] if version >= (1, 4) else data)  # later versions add flags
    other_packages, found = message.texts(3), {}
    for entry in message.messages(1):
        package, moved_to = "".join(entry.texts(1)), entry.numbers(6)
        places = [(package, name) for name in entry.texts(2)]
        # `@JvmPackageName` puts a class elsewhere; the last number stands for all that follow.
        places += (
            (other_packages[moved_to[min(n, len(moved_to) - 1)]], name)
            for n, name in enumerate(entry.texts(5))
        )
        found[package] = [f"{at.replace('.', '/')}/{name}".removeprefix("/") for at, name in places]
    return found
