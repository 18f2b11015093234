"""One window serves all the tests, since starting it is most of their cost."""

import shutil
import zipfile
from pathlib import Path

import pytest
import vscode_driver
from editor_setup import ROOT
from playwright.sync_api import expect
from vscode_driver import spaced

SOURCE = "Shop.kt"
PREVIEW = "Shop.lowered.kt"
LOADED = "() => document.readyState === 'complete' || new Promise((done) => addEventListener('load', done))"
MARKED = '.view-overlays [class*="TextEditorDecorationType"]'


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    shutil.copy(Path(__file__).with_name(SOURCE), project)
    (project / "Endless.kt").write_text('fun main() {\n    println("started")\n    while (true) {}\n}\n')
    (project / ".vscode").mkdir()
    (project / ".vscode/settings.json").write_text('{"unsuspend.python": "/no/such/python"}')
    with vscode_driver.start(tmp_path_factory.mktemp("home"), project) as window:
        yield window


@pytest.fixture
def vscode(window):
    window.open(SOURCE)
    expect(window.lens(SOURCE, "label 2: saves count, sum")).to_be_visible()
    yield window
    window.page.keyboard.press("Escape")
    window.go_to(SOURCE, 1, 1)
    window.command("File: Revert File")
    window.command("View: Close All Editor Groups")
    expect(window.page.locator(".tab")).to_have_count(0)


def test_the_package_serves_every_platform():
    names = zipfile.ZipFile(ROOT / "vscode-client/unsuspend.vsix").namelist()
    assert "extension/bundled/pygls/__init__.py" in names
    assert [name for name in names if name.endswith((".so", ".pyd", ".dylib", ".node"))] == []


def test_an_untrusted_workspace_cannot_choose_the_python(vscode):
    """The workspace names one that does not exist, and the fixture has seen lenses all the same."""
    expect(vscode.page.locator(".part.statusbar")).to_contain_text("Restricted Mode")


def test_lenses_hints_and_hover(vscode):
    expect(vscode.lens(SOURCE, "label 1: saves count, sum, i")).to_be_visible()
    expect(vscode.line(SOURCE, "price(i)")).to_contain_text(spaced("label 1"))
    vscode.go_to(SOURCE, 13, 21)
    vscode.command("Show or Focus Hover")
    expect(vscode.page.locator(".monaco-hover:visible", has_text="label 1 of")).to_contain_text(
        spaced("I$1 = sum")
    )


def test_the_preview_follows_typing_and_leaves_the_focus_alone(vscode):
    vscode.lens(SOURCE, "label 1: saves count, sum, i").click()
    expect(vscode.line(PREVIEW, "sum += cost")).to_be_visible()

    vscode.go_to(SOURCE, 14, 20)
    vscode.page.keyboard.type(" * 7")
    expect(vscode.line(PREVIEW, "cost * 7")).to_be_visible()
    expect(vscode.editor(PREVIEW).locator(MARKED).first).to_be_attached()

    vscode.page.keyboard.type(" * (")
    expect(vscode.editor(SOURCE).locator(".squiggly-error").first).to_be_attached()
    vscode.page.wait_for_function(
        """() => [...document.querySelectorAll(".view-line span")].some(
            (span) => getComputedStyle(span, "::before").content.includes("Last good preview"))"""
    )
    expect(vscode.line(PREVIEW, "cost * 7")).to_be_visible()

    vscode.page.keyboard.type("8 + 1)")
    expect(vscode.line(PREVIEW, "(8 + 1)")).to_be_visible()


def test_the_preview_leads_back_to_the_source(vscode):
    vscode.lens(SOURCE, "label 1: saves count, sum, i").click()
    vscode.line(PREVIEW, "sum += cost").get_by_text("cost").click()
    expect(vscode.editor(SOURCE).locator(MARKED).first).to_be_attached()
    vscode.page.keyboard.press("F12")
    vscode.expect_cursor("Ln 14, Col 1")


def test_a_state_in_the_graph_jumps_to_its_source(vscode):
    vscode.lens(SOURCE, "2 suspension points").click()
    expect(vscode.webview().locator("h1")).to_have_text("total")
    expect(vscode.webview().locator(".state.label")).to_have_count(3)
    vscode.webview().locator("body").evaluate(LOADED)  # the graph shows before its script has arrived
    vscode.webview().locator('[data-state="2"]').click()
    vscode.expect_cursor("Ln 16,")


def test_unsaved_text_and_its_preview_run(vscode):
    vscode.go_to(SOURCE, 5, 21)
    vscode.page.keyboard.type("0")
    vscode.command("unsuspend: Run and Show Timeline")
    expect(vscode.output()).to_contain_text(spaced("paid 900"))
    expect(vscode.webview().locator("body")).to_contain_text("total")
    expect(vscode.webview().locator('meta[http-equiv="Content-Security-Policy"]')).to_have_count(1)

    vscode.page.locator('.editor-actions [aria-label^="Preview Lowering"]').click()
    vscode.page.locator(".tab", has_text=PREVIEW).click()
    vscode.page.locator('.editor-actions [aria-label="Run"]').click()
    expect(vscode.output()).to_contain_text(spaced(f"[{PREVIEW} finished]"))
    expect(vscode.output()).to_contain_text(spaced("paid 900"))


def test_an_endless_run_can_be_cancelled(vscode):
    vscode.open("Endless.kt")
    vscode.lens("Endless.kt", "Run").click()
    expect(vscode.output()).to_contain_text("started")
    toast = vscode.page.locator(".notification-toast", has_text="Running Endless.kt")
    toast.get_by_role("button", name="Cancel").click()
    expect(vscode.output()).to_contain_text(spaced("[Endless.kt was cancelled]"))


def test_a_class_and_label_are_explained(vscode):
    vscode.command("unsuspend: Explain Stack Trace or Class")
    expect(vscode.page.get_by_placeholder("RepoKt$load$2$1 label 3")).to_be_focused()
    vscode.page.keyboard.type("ShopKt$total$1 label 2")
    vscode.page.keyboard.press("Enter")
    expect(vscode.output()).to_contain_text(spaced("I$1 = sum"))


def test_settings_apply_without_a_restart(vscode):
    """Comes last, since it leaves the setting changed."""
    vscode.toggle_setting("unsuspend.lenses.functions")
    vscode.open(SOURCE)
    expect(vscode.lens(SOURCE, "label 2: saves count, sum")).to_be_visible()
    expect(vscode.lens(SOURCE, "2 suspension points")).to_have_count(0)
