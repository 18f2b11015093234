"""The language server over real stdio: edit to lenses beside a warmed-up kotlinc, scaling, and memory."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from harness import ROOT, home, jar, unsuspend

URI = "file:///bench/Big.kt"
DOCUMENT = {"textDocument": {"uri": URI}}
EDITED = "var count = 20\n"  # a line in the body of one function
HOVERED = "load(id)"


class Session:
    """The thinnest client, so that the time is the server's and the pipe's."""

    def __init__(self, lines: int, root: Path | None = None) -> None:
        self.text = big_file(lines)
        self._numbers = count(1)
        self._process = subprocess.Popen(unsuspend("serve"), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.request("initialize", {"processId": None, "capabilities": {}, "rootUri": root and root.as_uri()})
        self.open(URI, self.text)
        self.lenses()

    def open(self, uri: str, text: str) -> None:
        item = {"uri": uri, "languageId": "kotlin", "version": 0, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": item})

    def edit(self) -> None:
        """Each edit makes text that the server has never seen, and moves all the code below it."""
        number = next(self._numbers)
        changes = [{"text": self.text.replace(EDITED, f"var count = {' ' * (number % 7)}{number}\n")}]
        document = {"uri": URI, "version": number}
        self._send(
            method="textDocument/didChange", params={"textDocument": document, "contentChanges": changes}
        )

    def lenses(self) -> None:
        assert self.request("textDocument/codeLens", DOCUMENT)

    def hover(self) -> None:
        before = self.text[: self.text.index(HOVERED, self.text.index(EDITED))]
        position = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}
        assert self.request("textDocument/hover", {**DOCUMENT, "position": position})

    def seconds_from_edit_to(self, answer: Callable[[], None]) -> float:
        times = []
        for _ in range(40):
            started = time.perf_counter()
            self.edit()
            answer()
            times.append(time.perf_counter() - started)
        return median(times)

    def mebibytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)])) / 1024

    def close(self) -> None:
        self._process.communicate()

    def request(self, method: str, params: object) -> Any:
        assert self._process.stdout is not None
        number = next(self._numbers)
        self._send(id=number, method=method, params=params)
        while True:
            length = int(self._process.stdout.readline().partition(b":")[2])
            while self._process.stdout.readline().strip():
                pass
            message = json.loads(self._process.stdout.read(length))
            if message.get("id") == number:
                return message["result"]

    def _send(self, **message: object) -> None:
        assert self._process.stdin is not None
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()


def big_file(lines: int) -> str:
    return subprocess.check_output([sys.executable, ROOT / "tools/big_file.py", str(lines)], text=True)


def warm_kotlinc_seconds(text: str) -> float:
    """The median of the last five of ten compilations in one JVM."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "Big.kt")
        source.write_text(text)
        java = [home("JAVA_HOME") / "bin/java", "-Xmx3g", "-Xss16m", "-cp", jar("kotlin-compiler")]
        arguments = [home("KOTLIN_HOME"), jar("kotlinx-coroutines-core-jvm"), folder, "", *[source] * 10]
        report = subprocess.check_output(list(map(str, [*java, ROOT / "tools/CompileEach.java", *arguments])))
    rows = [line.split() for line in report.splitlines()]
    assert all(status == b"OK" for _, status, _ in rows)
    return median(int(milliseconds) for _, _, milliseconds in rows[5:]) / 1000


def main() -> None:
    small = Session(1000)
    peer = warm_kotlinc_seconds(small.text)
    lenses = small.seconds_from_edit_to(small.lenses)
    print(f"Edit to lenses, 1,000 lines: {lenses * 1000:.1f} ms")
    print(f"Warm kotlinc on that file: {peer:.2f} s, {peer / lenses:.0f} times as long")

    large = Session(10_000)
    short, long = small.seconds_from_edit_to(small.hover), large.seconds_from_edit_to(large.hover)
    large.close()
    print(f"Edit to hover, 1,000 lines: {short * 1000:.1f} ms")
    print(f"Edit to hover, 10,000 lines: {long * 1000:.1f} ms, {long / short:.1f} times as long")

    sizes = [small.mebibytes()]
    for _ in range(5):
        for _ in range(1000):
            small.edit()
            small.lenses()
        sizes.append(small.mebibytes())
    small.close()
    print(
        f"Resident MiB at the start and after each 1,000 edits: {', '.join(f'{size:.0f}' for size in sizes)}"
    )


if __name__ == "__main__":
    main()
