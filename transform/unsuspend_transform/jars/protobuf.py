"""Protocol buffer messages, read by field number. Kotlin's metadata uses only varints and bytes."""

from __future__ import annotations

from typing import Any

from unsuspend_transform.jars.stubs import Malformed

_VARINT, _BYTES = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


def varint(data: bytes, at: int) -> tuple[int, int]:
    """Its value, and the offset after it."""
    value = 0
    for shift in range(0, 70, 7):
        byte = data[at]
        at += 1
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value, at
    raise Malformed("a number in the metadata has no end")


class Message:
    __slots__ = ("_blobs", "_numbers")

    def __init__(self, data: bytes) -> None:
        self._numbers: dict[int, list[int]] = {}
        self._blobs: dict[int, list[bytes]] = {}
        at = 0
        while at < len(data):
            tag, at = varint(data, at)
            field, wire_type = tag >> 3, tag & 7
            if wire_type == _VARINT:
                value, at = varint(data, at)
                self._numbers.setdefault(field, []).append(value)
            elif wire_type == _BYTES:
                size, at = varint(data, at)
                self._blobs.setdefault(field, []).append(data[at : at + size])
                at += size
            else:
                at += _FIXED_SIZES[wire_type]
        if at > len(data):
            raise Malformed("the metadata is cut short")

    def __contains__(self, field: Any) -> bool:
        return field in self._numbers or field in self._blobs

    def number(self, field: int, default: int = 0) -> int:
        return self._numbers[field][-1] if field in self._numbers else default

    def numbers(self, field: int) -> list[int]:
        """A repeated field, packed or not."""
        found = list(self._numbers.get(field, ()))
        for packed in self._blobs.get(field, ()):
            at = 0
            while at < len(packed):
                value, at = varint(packed, at)
                found.append(value)
        return found

    def texts(self, field: int) -> list[str]:
        return [each.decode() for each in self._blobs.get(field, ())]

    def messages(self, field: int) -> list[Message]:
        return [Message(each) for each in self._blobs.get(field, ())]

    def message(self, field: int) -> Message:
        """An absent one is empty."""
        return Message(self._blobs[field][-1] if field in self._blobs else b"")
