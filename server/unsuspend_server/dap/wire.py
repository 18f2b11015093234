"""Messages on a pair of byte streams, and typed access to what they hold."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any, BinaryIO, TypeVar

from unsuspend_runtime.debugging.expressions import Refusal

Json = dict[str, Any]
T = TypeVar("T")

_KINDS = {str: "a string", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class BrokenStream(Exception):
    pass


def read_messages(stream: BinaryIO) -> Iterator[Json]:
    length = None
    for line in stream:
        name, _, value = line.strip().partition(b":")
        if name.lower() == b"content-length" and value.strip().isdigit():
            length = int(value)
        elif not name and length is not None:
            try:
                message = json.loads(stream.read(length))
            except ValueError as error:
                raise BrokenStream(f"a message is not JSON: {error}") from None
            if not isinstance(message, dict):
                raise BrokenStream("a message is not a JSON object")
            yield message
            length = None
        elif name and not value:
            raise BrokenStream("a message has no Content-Length header")


class Outbox:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream, self._numbers = stream, count(1)

    def event(self, name: str, body: Json) -> None:
        self._send({"type": "event", "event": name, "body": body})

    def reply(self, request: Json, body: Json, problem: str | None = None) -> None:
        answers = {"request_seq": request.get("seq", 0), "command": request.get("command", "")}
        outcome = {"success": True} if problem is None else {"success": False, "message": problem}
        self._send({"type": "response", **answers, **outcome, "body": body})

    def _send(self, message: Json) -> None:
        data = json.dumps({"seq": next(self._numbers), **message}).encode()
        self._stream.write(b"Content-Length: %d\r\n\r\n%b" % (len(data), data))
        self._stream.flush()


def optional(arguments: Json, name: str, kind: type[T]) -> T | None:
    value = arguments.get(name)
    if value is not None and type(value) is not kind:
        raise Refusal(f"`{name}` must be {_KINDS[kind]}, not {json.dumps(value)}.")
    return value


def required(arguments: Json, name: str, kind: type[T]) -> T:
    value = optional(arguments, name, kind)
    if value is None:
        raise Refusal(f"`{name}` is missing. It must be {_KINDS[kind]}.")
    return value
