"""The values of constants."""

import re
import struct
from array import array

from unsuspend_transform.syntax.nodes import Literal

SMALLEST_INT = "-2147483648"  # an Int, although its digits alone are a Long

_ESCAPES = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "'": "'", '"': '"', "\\": "\\", "$": "$"}
_ESCAPE = r"\\(u[0-9a-fA-F]{4}|.?)"
_INTEGER = r"(?:0[xX]([0-9a-fA-F]+)|0[bB]([01]+)|(0|[1-9][0-9]*))([uU]?)(L?)"
_FLOATING = r"([0-9]+(?=[fF])|[0-9]*\.[0-9]+|[0-9]*\.?[0-9]+[eE][+-]?[0-9]+)([fF]?)"
_MOST_DIGITS = 400


class InvalidSyntax(Exception):
    """An expression fits the grammar but is not Kotlin. The message says why."""


def constant(start: int, end: int, text: str) -> Literal:
    if text[0] == '"':
        return Literal(start, end, "String", unescape(text[1:-1]))
    if text[0] == "'":
        if len(character := unescape(text[1:-1])) != 1:
            raise InvalidSyntax("A character literal holds one UTF-16 unit: use double quotes for text")
        return Literal(start, end, "Char", character)
    if text == "null":
        return Literal(start, end, "null", None)
    if text in ("true", "false"):
        return Literal(start, end, "Boolean", text == "true")
    if text == SMALLEST_INT:
        return Literal(start, end, "Int", int(text))
    return _number(start, end, text.replace("_", ""))


def unescape(text: str) -> str:
    return _utf16(re.sub(_ESCAPE, _escaped, text) if "\\" in text else text)


def raw_text(text: str) -> str:
    return _utf16(text.replace("\r\n", "\n").replace("\r", "\n"))


def _escaped(match: re.Match[str]) -> str:
    code = match[1]
    if len(code) > 1:
        return chr(int(code[1:], 16))
    if code not in _ESCAPES:
        raise InvalidSyntax(f"`\\{code}` is not an escape: write `\\\\` for a backslash")
    return _ESCAPES[code]


def _utf16(text: str) -> str:
    if text.isascii():
        return text
    units = text.encode("utf-16-le", "surrogatepass")
    return "".join(chr(unit) for (unit,) in struct.iter_unpack("<H", units))


def _number(start: int, end: int, text: str) -> Literal:
    if len(text) <= _MOST_DIGITS and (integer := re.fullmatch(_INTEGER, text)):
        hexadecimal, binary, decimal, unsigned, long = integer.groups()
        value = int(hexadecimal, 16) if hexadecimal else int(binary, 2) if binary else int(decimal)
        bits = value.bit_length() + (not unsigned)
        if bits > 64:
            raise InvalidSyntax(f"This number is too large for {'ULong' if unsigned else 'Long'}")
        if long or bits > 32:
            return Literal(start, end, "ULong" if unsigned else "Long", value)
        return Literal(start, end, "UInt" if unsigned else "Int", value)
    if floating := re.fullmatch(_FLOATING, text):
        if floating[2]:
            # The native format rounds to single precision, and overflows to infinity as Kotlin does.
            return Literal(start, end, "Float", array("f", [float(floating[1])])[0])
        return Literal(start, end, "Double", float(floating[1]))
    raise InvalidSyntax("This is not a number that Kotlin accepts: check its leading zero, digits and suffix")
