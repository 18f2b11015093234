"""See what Kotlin's `suspend` compiles to, and run it, with no JVM.

`analyse`, `lower` and `run` take the text of one file. A `Workspace` holds a program of several.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unsuspend.api import Outcome, Workspace, analyse, lower, run

__all__ = ["Outcome", "Workspace", "analyse", "lower", "run"]


def __getattr__(name: str) -> object:
    # Every command imports this package, and `--help` should not wait for the analyser to load.
    if name in __all__:
        return getattr(import_module("unsuspend.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
