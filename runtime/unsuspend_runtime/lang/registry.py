"""Registers whole tables of externals, for the many that are one expression each."""

from collections.abc import Callable, Mapping
from typing import Any

from unsuspend_runtime.externals import external

Function = Callable[..., Any]


def implement(owners: str, functions: Mapping[str, Function]) -> None:
    """Register each function in every one of the space-separated packages or classes."""
    for owner in owners.split():
        for name, function in functions.items():
            external(f"{owner}.{name}")(function)
