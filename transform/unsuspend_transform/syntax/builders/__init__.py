"""A function for each rule of kotlin.lark, which makes the rule's node from its span and symbols."""

from collections.abc import Callable

from unsuspend_transform.syntax.builders import control, declarations, expressions, files, lists, types


def find(name: str) -> Callable[..., object]:
    modules = (lists, types, expressions, control, declarations, files)
    builder: Callable[..., object] = next(vars(module)[name] for module in modules if name in vars(module))
    return builder
