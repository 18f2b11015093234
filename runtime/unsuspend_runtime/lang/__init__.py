"""Kotlin's standard library and the everyday JDK. Importing this registers their externals."""

from unsuspend_runtime.lang import console, errors, result, values

__all__ = ["console", "errors", "reset", "result", "values"]


def reset() -> None:
    """Forget what an earlier run in this process left behind."""
    values.IDENTITY_HASHES.clear()
