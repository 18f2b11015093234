"""What the commands do, as functions of one file's text."""

from io import StringIO
from typing import NamedTuple

from unsuspend_transform.facts import FileFacts
from unsuspend_transform.workspace import Workspace

__all__ = ["Outcome", "Workspace", "analyse", "lower", "run"]


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


def analyse(text: str, path: str = "Main.kt") -> FileFacts:
    """The file's state machines and diagnostics. `path` decides class names such as `MainKt$f$1`."""
    return _workspace(path, text).facts(path)


def lower(text: str, path: str = "Main.kt", *, function: str | None = None, standalone: bool = False) -> str:
    """The file as Kotlin without `suspend`."""
    return _workspace(path, text).preview(path, function, standalone).text


def run(text: str, path: str = "Main.kt", *, function: str | None = None) -> Outcome:
    """Run source or lowered text on the virtual clock, from `main` or the function named."""
    from unsuspend_runtime import runner

    out, err = StringIO(), StringIO()
    status = runner.run(_workspace(path, text), runner.Options(function=function), out, err)
    return Outcome(status, out.getvalue(), err.getvalue())


def _workspace(path: str, text: str) -> Workspace:
    workspace = Workspace()
    workspace.set_file(path, text)
    return workspace
