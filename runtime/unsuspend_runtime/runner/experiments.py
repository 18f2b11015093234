"""--cancel-at and --fail-at: what happens the first time a suspension point is reached."""

from collections.abc import Callable
from functools import partial
from typing import Any

from unsuspend_runtime.coroutines.cancellation import CancellationException
from unsuspend_runtime.coroutines.scopes import root_of
from unsuspend_runtime.lang import console
from unsuspend_runtime.lang.errors import new_throwable
from unsuspend_runtime.runner.options import Options, Place


class Experiments:
    def __init__(self, options: Options) -> None:
        self.waiting: dict[Place, list[Callable[[Any, str], None]]] = {}
        for places, action in ((options.cancel_at, _cancel), (options.fail_at, _fail)):
            for place in places:
                self.waiting.setdefault(place, []).append(action)
        self.hooks = {place: partial(self._reached, place) for place in self.waiting}

    def _reached(self, place: Place, frame: Any) -> None:
        for action in self.waiting.pop(place, ()):
            action(frame, f"{place[0]}:{place[1]}")

    def unreached(self) -> str:
        return "".join(f"unsuspend: {name}:{label} was never reached\n" for name, label in self.waiting)


def _cancel(frame: Any, place: str) -> None:
    """Cancel the whole coroutine, as its owner would, and not just the innermost block."""
    job = root_of(frame).p_context.job
    if job is None:
        console.err.write(f"unsuspend: the coroutine at {place} has no Job, so nothing can cancel it\n")
    else:
        job.k_cancel(CancellationException(f"cancelled by --cancel-at {place}"))


def _fail(frame: Any, place: str) -> None:
    raise new_throwable("java.lang.RuntimeException", f"thrown by --fail-at {place}")
