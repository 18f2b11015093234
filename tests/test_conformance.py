"""Every program under conformance/ against what kotlinc and the JVM made of it (see tools/oracle.py)."""

import json
from pathlib import Path

import pytest

import score
import unsuspend
from unsuspend.cli.json_report import json_report

ROOT = Path(__file__).with_name("conformance")


def recorded(suffix):
    programs = [path for path in sorted(ROOT.rglob("*.kt")) if path.with_suffix(suffix).exists()]
    return pytest.mark.parametrize("program", programs, ids=lambda path: path.relative_to(ROOT).as_posix())


def assert_prints_what_the_jvm_printed(program, text):
    outcome = unsuspend.run(text, program.name)
    assert outcome.status == 0, outcome.stderr
    assert outcome.stdout == program.with_suffix(".out").read_text("utf-8")


def test_every_program_is_recorded():
    assert [path for path in ROOT.rglob("*.kt") if not path.with_suffix(".machines.json").exists()] == []


@recorded(".machines.json")
def test_machines(program):
    facts = unsuspend.analyse(program.read_text("utf-8"), program.name)
    functions = json.loads(json_report([facts], {}))["files"][0]["functions"]
    verdicts = score.compare(program.name, score.expected_machines(program), functions, None)
    assert [f"{measure}: {subject}: {problem}" for measure, subject, problem in verdicts if problem] == []
    assert [each.message for each in facts.diagnostics if each.severity == "error"] == []


@recorded(".out")
def test_run(program):
    assert_prints_what_the_jvm_printed(program, program.read_text("utf-8"))


@recorded(".out")
def test_rerun(program):
    lowered = unsuspend.lower(program.read_text("utf-8"), program.name)
    assert not score.uses_suspend(lowered)
    assert_prints_what_the_jvm_printed(program, lowered)
