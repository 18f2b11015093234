"""Runs a program from start to end, within limits, and says how it went."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

from unsuspend_runtime import coroutines, lang
from unsuspend_runtime.coroutines.watch import watch
from unsuspend_runtime.lang import console
from unsuspend_runtime.runner.experiments import Experiments
from unsuspend_runtime.runner.limits import Output, supervise
from unsuspend_runtime.runner.main_thread import MainThread
from unsuspend_runtime.runner.options import Options
from unsuspend_runtime.runner.reports import DEADLOCK, conclude
from unsuspend_runtime.threads.scheduler import scheduler

if TYPE_CHECKING:
    from unsuspend_transform.source import Source
    from unsuspend_transform.workspace import Workspace

__all__ = ["Options", "execute", "run"]

# About what the JVM's default stack holds, allowing two Python frames for each Kotlin call.
_PYTHON_FRAMES = 42_000
_STACK_BYTES = 64 * 2**20


def run(workspace: "Workspace", options: Options, out: TextIO, err: TextIO) -> int:
    """The exit status. The simulated machine is global, so a process runs one program at a time."""
    from unsuspend_runtime.codegen import CannotRun, link

    experiments = Experiments(options)
    try:
        executable = link(workspace, experiments.hooks)
        entry = executable.entry(options.function)
        return execute(entry, options, out, err, executable.sources, experiments)
    except CannotRun as refusal:
        for source, diagnostic in refusal.problems:
            options.show_problem(source, diagnostic, err)
        wrong_options = {"no-such-point", "no-entry" if options.function else ""}
        return 2 if any(diagnostic.code in wrong_options for _, diagnostic in refusal.problems) else 1


def execute(
    entry: Any,
    options: Options,
    out: TextIO,
    err: TextIO,
    sources: "dict[str, Source] | None" = None,
    experiments: Experiments | None = None,
) -> int:
    """Run an entry point that is already linked: anything with `call` and `is_suspend`."""
    output = Output(out, err, options)
    observer, tracker = options.observer, None
    if observer is not None:
        from unsuspend_runtime.coroutines.tracker import Tracker

        tracker = Tracker(observer, sources or {})
    lang.reset(options.seed or 0)
    scheduler.reset(options.seed, options.real_time, observer.carrier_started if observer else lambda: None)
    coroutines.reset()
    watch.reset(tracker, options.debug_names)
    console.redirect(output.write_out, output.write_err)
    main = MainThread(entry, options)
    main.k_start()
    status = 1
    if observer is not None and tracker is not None:
        scheduler.on_uncaught = observer.uncaught
        observer.started(tracker)
    try:
        with _room_to_run():
            try:
                scheduler.begin()
                ending = supervise(options, output)
                status, report = conclude(ending, main.status)
                if observer is not None and report.startswith(DEADLOCK):
                    observer.deadlocked(report)
            finally:
                scheduler.dismiss_carriers()
                output.flush()
        err.write(report + ("" if experiments is None else experiments.unreached()))
        return status
    finally:
        if observer is not None:
            observer.finished(status)


@contextmanager
def _room_to_run() -> Iterator[None]:
    frames, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    stack_bytes = threading.stack_size(_STACK_BYTES)
    sys.setrecursionlimit(_PYTHON_FRAMES)
    # Suspended coroutines are many and long-lived; the default would scan them over and over.
    gc.set_threshold(100_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        sys.setrecursionlimit(frames)
        threading.stack_size(stack_bytes)
