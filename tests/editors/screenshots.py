"""Takes the pictures in docs/images, in a light and a dark theme. After `make test-editors`:

UNSUSPEND_EDITORS=.venv/editors .venv/bin/python tests/editors/screenshots.py FOLDER
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import vscode_debugger
import vscode_driver
from playwright.sync_api import expect

SOURCE = "Shop.kt"
THEMES = {"light": ".vs", "dark": ".vs-dark"}
SETTINGS = {
    **vscode_debugger.SETTINGS,
    "breadcrumbs.enabled": False,
    "editor.fontSize": 13,
    "window.autoDetectColorScheme": True,
    "workbench.activityBar.location": "hidden",
}


def tour(vscode, folder, shade):
    def capture(view):
        vscode.page.mouse.move(0, 0)
        vscode.page.wait_for_timeout(3000)  # colours and highlights arrive a little later
        vscode.page.locator(".part.editor").screenshot(path=folder / f"{view}-{shade}.png")

    vscode.page.emulate_media(color_scheme=shade)
    expect(vscode.page.locator(f".monaco-workbench{THEMES[shade]}")).to_be_visible()
    vscode.lens(SOURCE, "2 suspension points").click()
    expect(vscode.webview().locator("svg")).to_be_visible()
    capture("graph")

    vscode.go_to(SOURCE, 9, 1)
    vscode.command("unsuspend: Preview Lowering")
    expect(vscode.line("Shop.lowered.kt", "fun total(count: Int, completion")).to_be_visible()
    vscode.go_to(SOURCE, 13, 28)
    capture("preview")

    vscode.go_to(SOURCE, 13, 21)
    vscode.command("Show or Focus Hover")
    capture("hover")

    vscode.command("unsuspend: Run and Show Timeline")
    expect(vscode.page.locator(".tab", has_text="Timeline")).to_be_visible()
    vscode.command("View: Toggle Panel Visibility")
    capture("timeline")
    vscode.go_to(SOURCE, 19, 1)
    vscode.command("View: Close Editors in Other Groups")


def debugger_tour(vscode, folder):
    page, debugger = vscode.page, vscode_debugger.Debugger(vscode)
    page.emulate_media(color_scheme="light")
    vscode.lens(SOURCE, "2 suspension points").click()
    debugger.break_at(SOURCE, 5)
    debugger.start(SOURCE)
    page.locator(".debug-variables .scope", has_text="Continuation").click()
    side = page.locator(".part.sidebar").bounding_box()
    page.mouse.move(side["x"] + side["width"], 400)
    page.mouse.down()
    page.mouse.move(540, 400, steps=5)
    page.mouse.up()
    expect(vscode.webview().locator(".current")).to_be_visible()
    page.wait_for_timeout(3000)
    page.screenshot(path=folder / "debugger.png")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        project = Path(scratch, "shop")
        project.mkdir()
        shutil.copy(Path(__file__).with_name(SOURCE), project)
        with vscode_driver.start(Path(scratch), project, SETTINGS, height=820) as vscode:
            vscode.open(SOURCE)
            vscode.command("View: Toggle Primary Side Bar Visibility")
            for shade in THEMES:
                tour(vscode, Path(sys.argv[1]), shade)
            debugger_tour(vscode, Path(sys.argv[1]))
