"""Run: through standard messages for any editor, and as a plain stream for VS Code's output pane."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import PurePath
from typing import Any
from uuid import uuid4

from lsprotocol import types as lsp

from unsuspend_server import generated
from unsuspend_server.lsp.server import Server, file_name
from unsuspend_server.runner import run_program

_KEPT_CHARACTERS = 1_000_000
_PROGRESS_WIDTH = 80


async def run_command(ls: Server, uri: str | None = None, function: str | None = None) -> dict[str, object]:
    document = ls.target(uri)
    name = file_name(document)
    output = ""

    def on_output(text: str) -> None:
        nonlocal output
        output = (output + text)[-_KEPT_CHARACTERS:]
        ls.window_log_message(lsp.LogMessageParams(type=lsp.MessageType.Log, message=text.removesuffix("\n")))
        report(text.rstrip().rpartition("\n")[2][:_PROGRESS_WIDTH])

    async with _progress(ls, f"Running {name}") as (report, cancelled):
        program = asyncio.create_task(run_program(name, document.revision.text, function, on_output))
        cancelled.add_done_callback(lambda _: program.cancel())
        try:
            exit_code = (await program).exit_code
        except asyncio.CancelledError:
            if not cancelled.done():
                raise  # the request itself was cancelled
            exit_code = None

    if output:  # editors keep log messages out of sight
        cut = "[Earlier output was dropped.]\n" if len(output) == _KEPT_CHARACTERS else ""
        await ls.show(f"{PurePath(name).stem}.output.txt", cut + output, generated.Origin(document.uri, ()))
    if exit_code:
        ls.tell(f"{name} failed with exit status {exit_code}.", lsp.MessageType.Error)
    else:
        ls.tell(f"{name} was cancelled." if exit_code is None else f"{name} finished.")
    return {"exitCode": exit_code, "output": output}


async def streamed_run(ls: Server, params: Any) -> dict[str, object]:
    """The extension shows its own progress, and cancels the request to stop the program."""
    document = ls.target(params.uri)

    def on_output(text: str) -> None:
        ls.protocol.notify("unsuspend/output", {"text": text})

    text = document.revision.text
    outcome = await run_program(file_name(document), text, params.entry, on_output, params.timeline)
    return {"exitCode": outcome.exit_code, "timeline": outcome.timeline}


@asynccontextmanager
async def _progress(
    ls: Server, title: str
) -> AsyncIterator[tuple[Callable[[str], None], asyncio.Future[Any]]]:
    """Gives a way to report, and a future that is done once the user presses Cancel."""
    if not ls.supports("window.work_done_progress"):
        yield (lambda message: None), asyncio.Future()
        return
    progress, token = ls.work_done_progress, str(uuid4())
    await progress.create_async(token)
    progress.begin(token, lsp.WorkDoneProgressBegin(title=title, cancellable=True))

    def report(message: str) -> None:
        progress.report(token, lsp.WorkDoneProgressReport(message=message, cancellable=True))

    try:
        yield report, asyncio.wrap_future(progress.tokens[token])
    finally:
        progress.end(token, lsp.WorkDoneProgressEnd())
