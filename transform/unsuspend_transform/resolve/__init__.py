"""From syntax to typed IR: names, calls and types inside bodies."""

from functools import cache

# Importing these registers a handler for each kind of expression.
from unsuspend_transform.resolve import (  # noqa: F401
    assignments,
    calls,
    control,
    lambdas,
    local_declarations,
    names,
    operators,
    references,
)
from unsuspend_transform.resolve.definitions import infer
from unsuspend_transform.semantics.library import Library
from unsuspend_transform.semantics.program import Program


@cache
def library() -> Library:
    """The prelude, which every program of this process shares."""
    return Library(infer)


def new_program() -> Program:
    return Program(infer, library())
