"""What the preview says, and where its lines come from."""

from pathlib import Path

import pytest

import unsuspend

REPOSITORY = Path(__file__).parents[2]
SHOP = (REPOSITORY / "examples/Shop.kt").read_text("utf-8")
HEADER = "import kotlinx.coroutines.*\n"


def preview(text, **options):
    workspace = unsuspend.Workspace()
    workspace.set_file("Shop.kt", text)
    return workspace.preview("Shop.kt", **options)


def test_the_readme_shows_what_is_printed():
    readme = (REPOSITORY / "README.md").read_text("utf-8")
    shown = readme[readme.index("fun price(item: Int, completion") :].partition("```")[0]
    assert shown in preview(SHOP).text


def test_each_line_leads_back_to_its_source():
    result = preview(SHOP)
    origins = {
        line.strip(): origin
        for line, origin in zip(result.text.split("\n"), result.source_lines, strict=True)
    }
    assert origins["val outcome = price(i, frame)"] == 8
    assert origins["sum += cost"] == 9
    assert origins["return item * 10"] == 16


def test_states_are_found_by_function_and_number():
    result, total = preview(SHOP), SHOP.index("total(count")
    lines = result.text.split("\n")
    assert "suspend fun total" in lines[result.functions[total] - 1]
    assert lines[result.states[total, 1] - 1].strip() == "1 -> { // line 8: after price(i)"


@pytest.mark.parametrize("saved", [lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text])
def test_line_endings_and_a_bom_change_nothing(saved):
    assert preview(saved(SHOP)).text == preview(SHOP).text


@pytest.mark.parametrize(
    ("body", "explanation"),
    [
        ('val name = "a"; println(name); yield(); println()', "= null // name is dead"),
        ("for (n in listOf(1)) yield()", "// iterator of line 2"),
        ("try { println(); return } finally { yield() }", "finally, before the return of line 2"),
        ("try { println() } finally { yield() }", "finally, for an exception"),
        ("listOf(1).forEach { yield() }", "the inline markers I$0, I$2"),
        ("yield()", "No state machine. Each of its suspending calls is a tail call"),
        ("mystery(); yield(); println()", "label 1?"),
    ],
)
def test_it_explains(body, explanation):
    assert explanation in preview(f"{HEADER}suspend fun f() {{ {body} }}").text


def test_code_with_no_suspension_keeps_its_shape():
    untouched = "// a remark\nfun plain(n: Int) =   n+1 /* as written */"
    lowered = "suspend fun f(cached: Int?): Int { cached?.let { return it }; yield(); return 0 }"
    text = preview(f"{HEADER}{untouched}\n{lowered}").text
    assert untouched in text
    assert "cached?.let { return it }" in text


def test_text_of_the_author_stays_text():
    program = (
        HEADER
        + 'fun main() = runBlocking { val `a b` = "*/ \\${x} \ufdd0 \\" // 😀"; yield(); println(`a b`) }'
    )
    assert unsuspend.run(unsuspend.lower(program)).stdout == '*/ ${x} \ufdd0 " // 😀\n'
