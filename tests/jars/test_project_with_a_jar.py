"""project/ calls shelf.jar, which kotlinc built from library/ (see rebuild.py)."""

import json
from pathlib import Path

import pytest

import score
from unsuspend.cli.json_report import json_report
from unsuspend_transform.workspace import Build, Workspace

HERE = Path(__file__).parent
RECORDED = {each["class"]: each for each in json.loads((HERE / "project.machines.json").read_text("utf-8"))}


@pytest.fixture(scope="module")
def workspace():
    made = Workspace(Build(classpath=(str(HERE / "shelf.jar"),)))
    for path in (HERE / "project").glob("*.kt"):
        made.set_file(path.name, path.read_text("utf-8"))
    return made


def machines(workspace, *paths):
    files = json.loads(json_report([workspace.facts(path) for path in paths], {}))["files"]
    return {each["class"]: each for file in files for each in file["functions"] if each["class"]}


def test_it_has_all_of_kotlincs_labels(workspace):
    found = machines(workspace, "Desk.kt", "Main.kt", "Inlined.kt")
    assert {name: score.lines(each) for name, each in found.items()} == {
        name: score.lines(each) for name, each in RECORDED.items()
    }


def test_without_inline_bodies_everything_is_certain_and_saved_alike(workspace):
    for name, found in machines(workspace, "Desk.kt", "Main.kt").items():
        assert all(point["certain"] for point in found["points"]), name
        assert score.fields(found) == score.fields(RECORDED[name]), name
    assert [*workspace.facts("Desk.kt").diagnostics, *workspace.facts("Main.kt").diagnostics] == []
    assert workspace.library().problems == []


@pytest.mark.parametrize(
    ("function", "certain", "blamed"),
    [
        ("measured", [True, True, False, False], ["timed"]),
        ("guarded", [True, False], ["ifMissing"]),
        ("patient", [True, False, False], ["settle"]),
        ("untouched", [True], []),
    ],
)
def test_what_an_unknown_body_could_change_is_uncertain(workspace, function, certain, blamed):
    facts = next(each for each in workspace.facts("Inlined.kt").functions if each.name == function)
    assert [point.certain for point in facts.points] == certain
    assert [name for name, _ in facts.unresolved] == blamed


def test_the_hint_and_the_preview_say_that_a_body_is_unknown(workspace):
    assert (
        "`timed` is inline and its body is not known" in workspace.facts("Inlined.kt").diagnostics[0].message
    )
    assert 'TODO("whether the library calls its lambda")' in workspace.preview("Inlined.kt", "measured").text


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("c.count()", "next"),  # the suspend overload is hidden
        ("lookalike(1, k)", "next"),
        ("c.reindex()", "next?"),  # internal
        ("Ledger.of<String>().audit()", "next?"),  # package-private
        ("Ledger<String>().Page(1); Ledger.Mode.valueOf(Ledger.Mode.LAX.name)", "next"),
        ("Ledger.Filter<String> { it.isEmpty() }.negated().accepts(null)", "next"),
        ('Ledger.of(Catalog.DEFAULT_NAME).export(mapOf("a" to 1), null).size.inc()', "next"),
        ("later({ 1 }, { 2 })()", "next"),
        ('repeat(2) { timed("a") { timed("b") { c.next() } } }', "next? next?"),
        ("for (n in 1..2) try { c[n].ifMissing { continue } } finally { println() }", "get next?"),
    ],
)
def test_calls(labels, shelf, body, expected):
    header = "import shelf.core.*\nimport shelf.legacy.Ledger\nimport kotlin.coroutines.*\n"
    text = f"{header}suspend fun f(c: Catalog, k: Continuation<Book>) {{ {body}; println(c.next()) }}"
    assert labels(text, shelf) == expected.split()
