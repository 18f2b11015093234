"""Runs an editor's text, saved or not, in a child process."""

import asyncio
import codecs
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

# Reading at this pace makes an endless `println` wait on its pipe instead of flooding the editor.
_CHUNK_BYTES = 32 * 1024
_PAUSE_SECONDS = 0.05

_TIMELINE = "timeline.html"


class Outcome(NamedTuple):
    exit_code: int
    timeline: str | None  # a page, if one was asked for and the program started


async def run_program(
    name: str, text: str, function: str | None, on_output: Callable[[str], None], timeline: bool = False
) -> Outcome:
    """Run `text` as the file `name`. Cancelling the task ends the process."""
    options = [f"--function={function}"] if function else []
    if timeline:
        options.append(f"--timeline={_TIMELINE}")
    with TemporaryDirectory(prefix="unsuspend-run-") as folder:
        Path(folder, name).write_bytes(text.encode(errors="replace"))
        exit_code = await _execute(["run", *options, "--", name], folder, on_output)
        page = Path(folder, _TIMELINE)
        return Outcome(exit_code, page.read_text("utf-8") if timeline and page.exists() else None)


async def _execute(arguments: list[str], folder: str, on_output: Callable[[str], None]) -> int:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-u", "-P", "-m", "unsuspend_server.child", *arguments),
        cwd=folder,
        # The extension's copy of the packages is on this process's path, and installed nowhere.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    assert process.stdout is not None
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    try:
        while chunk := await process.stdout.read(_CHUNK_BYTES):
            on_output(decoder.decode(chunk))
            await asyncio.sleep(_PAUSE_SECONDS)
        return await process.wait()
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()  # drains the pipe, without which the process never counts as ended
