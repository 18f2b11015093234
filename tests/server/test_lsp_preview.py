"""The preview, for a client that can only show files and through the extension's own requests."""

from pathlib import Path

import pytest
from lsp_editor import SHOP
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

pytestmark = pytest.mark.asyncio(loop_scope="module")

TOTAL = "// Shop.kt:8  suspend fun total(count: Int): Int"


def selected_line(editor):
    return editor.open_shown().line(editor.client.shown_documents[-1].selection)


async def test_a_command_with_no_file_open_says_so(editor):
    with pytest.raises(JsonRpcException, match="Open a Kotlin file"):
        await editor.execute("unsuspend.preview")


async def test_the_lens_opens_a_read_only_file_at_the_function(editor):
    await editor.execute((await editor.open(SHOP).lenses_on("total(count"))["Preview lowering"])
    shown = editor.client.shown_documents[-1]
    path = Path(to_fs_path(shown.uri))
    assert (path.name, path.stat().st_mode & 0o777, shown.take_focus) == ("Shop.lowered.kt", 0o444, False)
    assert selected_line(editor) == TOTAL


async def test_a_label_opens_its_state(editor):
    await editor.execute((await editor.open(SHOP).lenses_on("delay(50)"))["label 2: saves count, sum"])
    assert selected_line(editor).startswith("2 -> { // line 16")


async def test_the_code_action_works_from_inside_the_function(editor):
    await editor.execute((await editor.open(SHOP).actions("sum += cost"))["Preview lowering"])
    assert selected_line(editor) == TOTAL


async def test_with_no_arguments_it_is_about_the_file_last_worked_in(editor):
    first = editor.open(SHOP, "First.kt")
    editor.open(SHOP, "Second.kt")
    await first.hover("total")
    await editor.execute("unsuspend.preview")
    assert editor.open_shown().uri.endswith("/First.lowered.kt")


async def test_definition_leads_back_to_the_source(editor):
    file = editor.open(SHOP)
    await editor.execute("unsuspend.preview", file.uri)
    location = await editor.open_shown().definition("sum += cost")
    assert (location.uri, file.line(location.range)) == (file.uri, "sum += cost")


async def test_a_preview_runs(editor):
    await editor.execute("unsuspend.preview", editor.open(SHOP).uri)
    [lens] = await editor.open_shown().lenses()
    assert await editor.execute(lens.command) == {"exitCode": 0, "output": "corner shop\npaid 60\n"}


async def test_half_typed_code_keeps_the_last_good_text_and_says_so(editor):
    file = editor.open(SHOP)
    await editor.execute("unsuspend.preview", file.uri)
    good = editor.open_shown()
    file.replace("sum += cost", "sum += cost * )")
    await editor.execute("unsuspend.preview", file.uri)
    assert editor.open_shown().text == "// Last good preview: line 14 has a syntax error.\n" + good.text
    file.replace("* )", "* 7")
    await editor.execute("unsuspend.preview", file.uri)
    fresh = editor.open_shown()
    assert "cost * 7" in fresh.text
    assert "Last good" not in fresh.text
    assert fresh.uri != good.uri


async def test_the_live_preview_maps_its_lines(editor):
    file = editor.open(SHOP)
    params = {"uri": file.uri, "position": {"line": 7, "character": 12}, "label": 1}
    preview = await editor.client.protocol.send_request_async("unsuspend/preview", params)
    lines = [line.strip() for line in preview.text.split("\n")]
    assert lines[preview.line - 1].startswith("1 -> {")
    assert preview.sourceLines[lines.index("sum += cost")] == 14


async def test_the_graph_has_the_states_and_their_places(editor):
    params = {"uri": editor.open(SHOP).uri, "position": {"line": 13, "character": 0}}
    machine = await editor.client.protocol.send_request_async("unsuspend/graph", params)
    states = {state.number: state for state in machine.states}
    assert (machine.name, machine.className) == ("total", "ShopKt$total$1")
    assert (states[2].heading, states[2].restores, states[2].range.start.line) == (
        "label 2",
        ["count", "sum"],
        15,
    )
    assert (None, "return") in [(edge.target, edge.kind) for edge in states[2].transitions]
