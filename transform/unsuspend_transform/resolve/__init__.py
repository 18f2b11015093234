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


@cache
def library(jars: tuple[str, ...] = (), search_caches: bool = False) -> Library:
    """The prelude and these jars, which the programs of this process share."""
    return Library(infer, jars, search_caches)
