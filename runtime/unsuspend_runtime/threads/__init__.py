"""Simulated threads on a virtual clock. Importing this package registers their externals."""

from unsuspend_runtime.threads import atomics, clock, containers, locks, pools, thread

__all__ = ["atomics", "clock", "containers", "locks", "pools", "thread"]
