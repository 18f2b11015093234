"""VS Code's Run and Debug view."""

from playwright.sync_api import expect

SETTINGS = {
    "debug.internalConsoleOptions": "neverOpen",
    "debug.openDebug": "openOnDebugBreak",
    "security.workspace.trust.enabled": False,
}


class Debugger:
    def __init__(self, vscode):
        self.vscode, self.page = vscode, vscode.page

    def break_at(self, name, line):
        self.vscode.go_to(name, line, 1)
        self.toggle_breakpoint(name)

    def toggle_breakpoint(self, name):
        self.vscode.command("Debug: Toggle Breakpoint")
        expect(self.vscode.editor(name).locator(".codicon-debug-breakpoint")).to_be_attached()

    def start(self, name):
        self.vscode.lens(name, "Debug").click()
        self.await_stop(name)

    def await_stop(self, name):
        expect(self.vscode.editor(name).locator(".debug-top-stack-frame-line").first).to_be_attached()
        self._make_room()

    def _make_room(self):
        """A row that is out of sight is not in the page."""
        for title in ("Watch", "Breakpoints"):
            header = self.page.locator(f'.pane-header[aria-label="{title} Section"]')
            expect(header).to_be_visible()
            if header.get_attribute("aria-expanded") == "true":
                header.locator(".title").click()
            expect(header).to_have_attribute("aria-expanded", "false")

    def row(self, text):
        return self.page.locator(".debug-call-stack .monaco-list-row", has_text=text).first

    def variable(self, name):
        return self.page.locator(f'.debug-variables .monaco-list-row[aria-label^="{name},"] .value')

    def press(self, title):
        self.page.locator(f'.debug-toolbar [aria-label^="{title}"]:not(.disabled)').click()

    def choose(self, row, title):
        """By key, since a menu ignores a click that comes too soon after it opens."""
        self.row(row).click(button="right")
        self.page.get_by_role("menuitem", name=title).hover()
        self.page.keyboard.press("Enter")
