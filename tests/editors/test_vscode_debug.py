"""A window of its own, since only a trusted workspace may be debugged."""

import shutil
from pathlib import Path

import pytest
import vscode_driver
from playwright.sync_api import expect
from vscode_debugger import SETTINGS, Debugger

SOURCE = "Shop.kt"
PREVIEW = "Shop.lowered.kt"


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    shutil.copy(Path(__file__).with_name(SOURCE), project)
    with vscode_driver.start(tmp_path_factory.mktemp("home"), project, SETTINGS) as window:
        window.open(SOURCE)
        yield window


@pytest.fixture
def debugger(window):
    expect(window.lens(SOURCE, "label 1: saves count, sum, i")).to_be_visible()
    yield Debugger(window)
    window.page.keyboard.press("Shift+F5")
    expect(window.page.locator(".debug-toolbar")).to_be_hidden()
    window.command("Remove All Breakpoints")
    window.go_to(SOURCE, 1, 1)
    window.command("View: Close Editors in Other Groups")


def test_a_breakpoint_the_call_stack_and_a_step_back(window, debugger):
    window.lens(SOURCE, "2 suspension points").click()
    expect(window.webview().locator("h1")).to_have_text("total")
    debugger.break_at(SOURCE, 5)
    debugger.start(SOURCE)
    expect(debugger.row("price (label 1, on the stack)")).to_contain_text("5:5")
    expect(debugger.row("total (label 1, on the heap)")).to_contain_text("13:20")
    expect(debugger.row("coroutine#3 (async): suspended for delay(100)")).to_be_visible()
    expect(debugger.variable("item")).to_contain_text("1")
    expect(window.webview().locator("h1")).to_have_text("price")
    expect(window.webview().locator(".current")).to_have_attribute("data-state", "1")

    debugger.press("Step Back")
    expect(debugger.row("price (label 0, on the stack)")).to_contain_text("4:5")
    expect(debugger.row("total (label 1, on the stack)")).to_be_visible()
    expect(window.webview().locator(".current")).to_have_attribute("data-state", "0")


def test_a_coroutine_is_cancelled_from_its_menu(window, debugger):
    debugger.break_at(SOURCE, 5)
    debugger.start(SOURCE)
    debugger.choose("coroutine#3 (async)", "Cancel Coroutine")
    expect(debugger.row("coroutine#3 (async): running")).to_be_visible()


def test_the_preview_is_debugged_too(window, debugger):
    window.go_to(SOURCE, 3, 14)
    window.command("unsuspend: Preview Lowering")
    window.line(PREVIEW, "val outcome = delay(100L, frame)").get_by_text("outcome").click()
    debugger.toggle_breakpoint(PREVIEW)
    window.command("unsuspend: Debug")
    debugger.await_stop(PREVIEW)
    expect(debugger.row("price (label 1, on the stack)")).to_contain_text(PREVIEW)
    debugger.press("Step Over")
    expect(debugger.variable("outcome")).to_contain_text("COROUTINE_SUSPENDED")
