from io import StringIO
from textwrap import dedent

import pytest

from unsuspend import Outcome, Workspace
from unsuspend_runtime import runner

# On the program's first line, so that line numbers in a test count from its opening quotes.
IMPORTS = "import kotlinx.coroutines.*; import kotlin.coroutines.*; import kotlin.concurrent.*; "


@pytest.fixture
def run_kotlin():
    def run(text, **options):
        workspace = Workspace()
        workspace.set_file("Main.kt", IMPORTS + dedent(text))
        out, err = StringIO(), StringIO()
        status = runner.run(workspace, runner.Options(**options), out, err)
        return Outcome(status, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def printed(run_kotlin):
    """The lines of a program that must end well."""

    def run(text, **options):
        outcome = run_kotlin(text, **options)
        assert (outcome.status, outcome.stderr) == (0, "")
        return outcome.stdout.splitlines()

    return run
