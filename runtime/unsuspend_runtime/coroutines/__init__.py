"""kotlin.coroutines and kotlinx.coroutines. Importing this package registers their externals."""

from unsuspend_runtime.coroutines import blocking, builders, delay, intrinsics, scopes, sequences, waiting
from unsuspend_runtime.coroutines.dispatchers import standard
from unsuspend_runtime.threads.locks import awaiting_notice, monitors
from unsuspend_runtime.threads.thread import Thread

__all__ = ["blocking", "builders", "delay", "intrinsics", "reset", "scopes", "sequences", "waiting"]


def reset() -> None:
    """Forget what an earlier run in this process left behind."""
    standard.reset()
    monitors.clear()
    awaiting_notice.clear()
    Thread.default_handler = None
