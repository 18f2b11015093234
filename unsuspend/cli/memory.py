"""Garbage collection for commands that analyse once and exit."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nearly all that an analysis allocates lives to its end, so looking for cycles only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def collect_recent() -> None:
    """While the collector is paused, free the cycles made since the last call, without visiting the rest."""
    if not gc.isenabled():
        gc.collect(0)
