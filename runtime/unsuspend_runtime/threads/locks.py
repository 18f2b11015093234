"""The monitors behind `synchronized`, `wait` and `notify`."""

from unsuspend_runtime.externals import external, external_class, type_test
from unsuspend_runtime.lang.errors import Throwable, new_throwable
from unsuspend_runtime.lang.values import KotlinObject
from unsuspend_runtime.threads.scheduler import MILLISECOND, scheduler
from unsuspend_runtime.threads.thread import Waiters


class _Monitor:
    """Exists only while a thread holds it."""

    __slots__ = ("depth", "owner", "waiters")

    def __init__(self) -> None:
        self.owner = scheduler.current
        self.depth = 1
        self.waiters = Waiters()


monitors: dict[int, _Monitor] = {}
awaiting_notice: dict[int, list[Waiters]] = {}  # by the id of the lock, one for each thread in `wait`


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


@external_class("java.lang.Object")
class _Object(KotlinObject):
    pass


type_test("java.lang.Object", lambda value: value is not None)


def _sleepers_on(lock: object) -> list[Waiters]:
    if not _holds_lock(None, lock):
        raise new_throwable("java.lang.IllegalMonitorStateException", "current thread is not owner")
    return awaiting_notice.setdefault(id(lock), [])


@external("java.lang.Object.wait")
def _wait(lock: object, millis: int) -> None:
    sleepers, mine = _sleepers_on(lock), Waiters()
    sleepers.append(mine)
    monitor = monitors.pop(id(lock))
    monitor.waiters.k_signalAll()
    interruption = None
    try:
        mine.k_awaitUntil("Object.wait", millis * MILLISECOND or -1, lambda: mine not in sleepers)
    except Throwable as error:  # thrown only once the monitor is held again
        interruption = error
    if mine in sleepers:
        sleepers.remove(mine)
    enter(lock)
    monitors[id(lock)].depth = monitor.depth
    if interruption is not None:
        raise interruption


@external("java.lang.Object.notify")
def _notify(lock: object) -> None:
    if sleepers := _sleepers_on(lock):
        sleepers.pop(0).k_signalAll()


@external("java.lang.Object.notifyAll")
def _notify_all(lock: object) -> None:
    while _sleepers_on(lock):
        _notify(lock)
