"""The monitors behind `synchronized`."""

from unsuspend_runtime.externals import external
from unsuspend_runtime.threads.scheduler import scheduler
from unsuspend_runtime.threads.thread import Waiters


class _Monitor:
    """Exists only while a thread holds it."""

    __slots__ = ("depth", "owner", "waiters")

    def __init__(self) -> None:
        self.owner = scheduler.current
        self.depth = 1
        self.waiters = Waiters()


monitors: dict[int, _Monitor] = {}


@external("kotlin.jvm.internal.unsafe.monitorEnter")
def enter(lock: object) -> None:
    scheduler.poll()
    while (monitor := monitors.get(id(lock))) is not None:
        if monitor.owner is scheduler.current:
            monitor.depth += 1
            return
        monitor.waiters.block("synchronized", "BLOCKED")
    monitors[id(lock)] = _Monitor()


@external("kotlin.jvm.internal.unsafe.monitorExit")
def leave(lock: object) -> None:
    monitor = monitors[id(lock)]
    monitor.depth -= 1
    if not monitor.depth:
        del monitors[id(lock)]
        monitor.waiters.k_signalAll()


@external("java.lang.Thread.Companion.holdsLock")
def _holds_lock(_: object, lock: object) -> bool:
    return id(lock) in monitors and monitors[id(lock)].owner is scheduler.current
