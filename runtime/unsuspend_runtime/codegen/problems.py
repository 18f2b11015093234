"""Why a program does not start, or cannot go on."""

from unsuspend_transform.facts import Diagnostic
from unsuspend_transform.source import Source

Problem = tuple[Source, Diagnostic]


class CannotRun(BaseException):
    """No `Exception`, so that Kotlin cannot catch it when library code is compiled in mid-run."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(*(diagnostic.message for _, diagnostic in problems))
        self.problems = problems
