"""The switches that take coroutines off their fastest path, and what a deadlock report needs."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from unsuspend_runtime.coroutines.tracker import Tracker


class Watch:
    __slots__ = ("debug_names", "parked", "thread_elements", "tracker")

    def reset(self, tracker: "Tracker | None", debug_names: bool) -> None:
        self.tracker = tracker
        self.debug_names = debug_names
        self.thread_elements = debug_names  # whether any context has held a ThreadContextElement
        self.parked: dict[object, Any] = {}  # the frame behind each wait that no timer will end

    def park(self, waiter: object, frame: Any, reason: str) -> None:
        self.parked[waiter] = frame
        if self.tracker is not None:
            self.tracker.pausing(frame, reason)


watch = Watch()
watch.reset(None, debug_names=False)
