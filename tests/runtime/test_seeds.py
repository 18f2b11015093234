"""Programs whose output does not depend on the JVM's scheduling must print it under any seed."""

from pathlib import Path

import pytest

PROGRAMS = [
    path
    for path in sorted((Path(__file__).parent.parent / "conformance/apps").glob("*.kt"))
    if "Thread" in path.read_text("utf-8")
]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_a_seed_picks_only_legal_interleavings(run_kotlin, program):
    outcome = run_kotlin("\n" + program.read_text("utf-8"), seed=1)
    assert (outcome.status, outcome.stdout) == (0, program.with_suffix(".out").read_text("utf-8"))
