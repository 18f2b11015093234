"""Where Python supplies the prelude's `external` declarations. See docs/architecture.md."""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type)

FUNCTIONS: dict[str, Callable[..., Any]] = {}
CLASSES: dict[str, type] = {}
TYPE_TESTS: dict[str, Callable[[Any], bool]] = {}


def external(*keys: str) -> Callable[[_Function], _Function]:
    """Implement a function or getter `a.b.name`, one overload `a.b.name(Int,Any)`, a setter `a.b.name=`."""

    def register(function: _Function) -> _Function:
        FUNCTIONS.update(dict.fromkeys(keys, function))
        return function

    return register


def external_class(*names: str) -> Callable[[_Class], _Class]:
    """Implement an external class, interface or object. The first name is the one it prints."""

    def register(cls: _Class) -> _Class:
        CLASSES.update(dict.fromkeys(names, cls))
        cls.kotlin_name = names[0]  # type: ignore[attr-defined]
        return cls

    return register


def type_test(name: str, test: Callable[[Any], bool]) -> None:
    """Decide `is` for a type whose values may be plain Python ones, as with String or Number."""
    TYPE_TESTS[name] = test
