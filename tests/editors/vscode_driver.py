"""VS Code with the packaged extension: code-server on a loopback port, in a headless Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from editor_setup import EDITORS, PATIENCE_SECONDS, ROOT, environment, wait_until
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.autoClosingBrackets": "never",
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": {"other": "off"},
    "editor.stickyScroll.enabled": False,
    "extensions.autoCheckUpdates": False,
    "files.autoSave": "off",
    "git.enabled": False,
    "security.workspace.trust.banner": "never",
    "security.workspace.trust.startupPrompt": "never",
    "workbench.editor.useModal": "off",
    "workbench.hover.delay": 3_600_000,  # or a tooltip under the resting mouse covers the next target
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}
CHROMIUM_OPTIONS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]


class VSCode:
    def __init__(self, page):
        self.page = page

    def toggle_setting(self, name):
        """Through the settings page, since code-server can miss a change to settings.json."""
        self.command("Preferences: Open User Settings")
        expect(self.page.locator(".settings-editor .search-container .monaco-editor.focused")).to_be_visible()
        self.page.keyboard.insert_text(f"@id:{name}")
        switch = self.page.locator(f'.setting-item-contents[data-key="{name}"]').get_by_role("checkbox")
        was_on = switch.is_checked()
        switch.click()
        expect(switch).to_be_checked(checked=not was_on)

    def open(self, name):
        self.page.locator(".explorer-item", has_text=name).dblclick()
        expect(self.editor(name)).to_be_visible()

    def editor(self, name):
        return self.page.locator(f'.monaco-editor[data-uri*="/{name}"]')

    def lens(self, name, title):
        starts_so = re.compile("^" + spaced(title).pattern)
        return self.editor(name).locator(".codelens-decoration a", has_text=starts_so)

    def line(self, name, text):
        return self.editor(name).locator(".view-line", has_text=spaced(text))

    def webview(self):
        return self.page.frame_locator("iframe.webview:visible").frame_locator("#active-frame")

    def output(self):
        return self.page.locator(".part.panel .view-lines")

    def command(self, title):
        self._quick_input("F1", f">{title}", title)

    def go_to(self, name, line, column):
        self.page.locator(".tab", has_text=name).first.click()
        self._quick_input("Control+g", f":{line}:{column}", f"line {line}")
        self.expect_cursor(f"Ln {line}, Col {column}")

    def expect_cursor(self, place):
        expect(self.page.locator('[id="status.editor.selection"]')).to_contain_text(place)

    def _quick_input(self, key, text, first_row):
        self.page.keyboard.press(key)
        self.page.locator(".quick-input-box input").fill(text)
        expect(self.page.locator(".quick-input-list .monaco-list-row.focused")).to_contain_text(first_row)
        self.page.keyboard.press("Enter")


def spaced(text):
    """The editor draws spaces as no-break spaces."""
    return re.compile(r"\s+".join(re.sub(r"[.*+?^${}()|[\]\\]", r"\\\g<0>", word) for word in text.split()))


@contextmanager
def start(home, project, settings=None, height=900):
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(SETTINGS | (settings or {})))
    with _code_server(home) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_OPTIONS)
        page = browser.new_page(viewport={"width": 1400, "height": height}, permissions=["clipboard-read"])
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(f"{address}?folder={project}")
        yield VSCode(page)


@contextmanager
def _code_server(home):
    python_only = home / "bin"
    python_only.mkdir()
    (python_only / "python3").symlink_to(Path(sys.executable).resolve())
    env = environment(home, python_only) | {"EXTENSIONS_GALLERY": "{}"}
    assert shutil.which("unsuspend", path=env["PATH"]) is None

    command = [
        EDITORS / "code-server",
        "--user-data-dir",
        home / "data",
        "--extensions-dir",
        home / "extensions",
    ]
    command += ["--disable-telemetry", "--disable-update-check"]
    subprocess.run(
        [*command, "--install-extension", ROOT / "vscode-client/unsuspend.vsix"], env=env, check=True
    )
    command += [
        "--auth",
        "none",
        "--bind-addr",
        "127.0.0.1:0",
        "--disable-proxy",
    ]
    log = home / "code-server.log"
    with log.open("w") as stream:
        server = subprocess.Popen(command, env=env, stdout=stream, stderr=stream, start_new_session=True)
    try:
        listening = re.compile(r"listening on (http://127\.0\.0\.1:\d+/)")
        wait_until(lambda: listening.search(log.read_text()), log.read_text)
        yield listening.search(log.read_text())[1]
    finally:
        # The extension host outlives the browser, and shares this process group.
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()
