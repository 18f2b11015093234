"""Where a program's output goes. A run points it at its own writers with `redirect`."""

import sys
from collections.abc import Callable

from unsuspend_runtime.externals import external, external_class
from unsuspend_runtime.lang.registry import implement
from unsuspend_runtime.lang.values import KotlinObject, to_text

Writer = Callable[[str], object]


def join_surrogates(text: str) -> str:
    """Turn a Kotlin string into a Python one. Half a pair becomes `?`, as the JVM prints it."""
    if text.isascii():
        return text
    joined = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    return joined.encode("utf-8", "replace").decode()


def split_surrogates(text: str) -> str:
    """Turn a Python string into a Kotlin one, whose characters are UTF-16 units."""
    if text.isascii():
        return text
    return "".join(map(chr, memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]))


@external_class("java.io.PrintStream")
class PrintStream(KotlinObject):
    def __init__(self, writer: Writer) -> None:
        self.attach(writer)

    def attach(self, writer: Writer) -> None:
        self.writer = writer
        self.half_pair = ""

    def write(self, text: str) -> None:
        # `for (c in "😀") print(c)` sends the halves of a pair one at a time.
        text, self.half_pair = self.half_pair + text, ""
        if "\ud800" <= text[-1:] < "\udc00":
            text, self.half_pair = text[:-1], text[-1]
        self.writer(join_surrogates(text))

    def k_print(self, message: object) -> None:
        self.write(to_text(message))

    def k_println(self, message: object = "") -> None:
        self.write(to_text(message) + "\n")

    def k_flush(self) -> None:
        """Nothing is held back here: buffering is the writer's affair."""


out = PrintStream(lambda text: sys.stdout.write(text))
err = PrintStream(lambda text: sys.stderr.write(text))


def redirect(write_out: Writer, write_err: Writer) -> None:
    out.attach(write_out)
    err.attach(write_err)


external("kotlin.io.print")(out.k_print)
external("kotlin.io.println")(out.k_println)
implement("java.lang.System.Companion", {"out": lambda _: out, "err": lambda _: err})
