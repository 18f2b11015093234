"""What an observer is told."""

from pathlib import Path

import pytest

import unsuspend
from unsuspend_runtime.events import Observer, chain

CONFORMANCE = Path(__file__).parent.parent / "conformance"


class Log(Observer):
    def __init__(self):
        self.events = []
        self.snapshots = []

    def started(self, run):
        self.run = run

    def event(self, event):
        name = event.coroutine and event.coroutine.name
        self.events.append((event.kind, name, event.time // 1_000_000))
        if event.kind == "suspended":
            labels = [frame.p_label for frame in chain(event.frame) if frame.is_frame]
            timers = [(timer.time // 1_000_000, timer.coroutine) for timer in self.run.timers()]
            self.snapshots.append((event.coroutine.waiting_for, labels, [time for time, _ in timers]))


def test_events_follow_a_coroutine_through_a_block(printed):
    log = Log()
    printed(
        """
        suspend fun work() { coroutineScope { delay(5); println("done") }; yield(); println("end") }
        fun main() = runBlocking<Unit> { launch(CoroutineName("job")) { work() } }""",
        observer=log,
    )
    assert [(kind, time) for kind, name, time in log.events if name == "job#2" and kind != "returned"] == [
        ("created", 0),
        ("resumed", 0),
        ("suspended", 0),
        ("resumed", 5),
        ("output", 5),
        ("suspended", 5),
        ("resumed", 5),
        ("output", 5),
        ("completed", 5),
    ]
    assert log.snapshots == [("children", [], []), ("delay(5)", [1, 1, 1], [5]), ("yield", [2, 1], [])]


PROGRAMS = [
    path for name in ("concurrency", "intrinsics") for path in sorted(CONFORMANCE.glob(f"{name}/*.kt"))
]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_observing_changes_nothing_and_events_alternate(run_kotlin, program):
    log = Log()
    outcome = run_kotlin("\n" + program.read_text("utf-8"), observer=log)
    assert outcome.stdout == program.with_suffix(".out").read_text("utf-8")
    allowed = {
        "created": {None},
        "resumed": {"created", "suspended"},
        "suspended": {"resumed"},
        "completed": {"created", "resumed", "suspended"},
    }
    states = {}
    for kind, name, _ in log.events:
        if kind in allowed:
            assert states.get(name) in allowed[kind], (name, kind)
            states[name] = kind


def test_a_program_can_walk_its_own_frames_as_on_the_jvm():
    # Not among the conformance programs, since lowered text has no debug metadata to show.
    program = Path(__file__).with_name("continuation_stack_frames.kt")
    outcome = unsuspend.run(program.read_text("utf-8"), program.name)
    assert outcome.stdout == program.with_suffix(".out").read_text("utf-8")


def test_a_deep_recursion_can_be_observed(printed):
    class Count(Observer):
        suspensions = 0

        def event(self, event):
            self.suspensions += event.kind == "suspended"

    count = Count()
    program = """
        suspend fun down(n: Int): Int { yield(); return if (n == 0) 0 else 1 + down(n - 1) }
        fun main() = runBlocking { println(down(30_000)) }"""
    assert printed(program, observer=count) == ["30000"]
    assert count.suspensions == 30_001
