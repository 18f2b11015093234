"""Takes the pictures in docs/images, in a light and a dark theme. After `make test-editors`:

UNSUSPEND_EDITORS=.venv/editors .venv/bin/python tests/editors/screenshots.py FOLDER
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import vscode_driver
from playwright.sync_api import expect

SOURCE = "Shop.kt"
THEMES = {"light": ".vs", "dark": ".vs-dark"}
SETTINGS = {
    "breadcrumbs.enabled": False,
    "window.autoDetectColorScheme": True,
    "workbench.activityBar.location": "hidden",
}


def capture(vscode, folder, view):
    for shade, marker in THEMES.items():
        vscode.page.emulate_media(color_scheme=shade)
        expect(vscode.page.locator(f".monaco-workbench{marker}")).to_be_visible()
        vscode.page.wait_for_timeout(2500)  # colours arrive after the theme does
        vscode.page.locator(".part.editor").screenshot(path=folder / f"{view}-{shade}.png")


def tour(vscode, folder):
    vscode.open(SOURCE)
    vscode.command("View: Toggle Primary Side Bar Visibility")
    vscode.lens(SOURCE, "2 suspension points").first.click()
    expect(vscode.webview().locator("svg")).to_be_visible()
    capture(vscode, folder, "graph")

    vscode.lens(SOURCE, "Preview lowering").nth(1).click()
    vscode.go_to(SOURCE, 13, 21)
    capture(vscode, folder, "preview")

    vscode.command("Show or Focus Hover")
    capture(vscode, folder, "hover")

    vscode.command("unsuspend: Run and Show Timeline")
    expect(vscode.page.locator(".tab", has_text="Timeline")).to_be_visible()
    vscode.command("View: Toggle Panel Visibility")
    capture(vscode, folder, "timeline")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        project = Path(scratch, "shop")
        project.mkdir()
        shutil.copy(Path(__file__).with_name(SOURCE), project)
        with vscode_driver.start(Path(scratch), project, SETTINGS, height=820) as vscode:
            tour(vscode, Path(sys.argv[1]))
