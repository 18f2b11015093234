"""Half-typed and broken text, and requests that are overtaken."""

import asyncio
import threading

import pytest
from lsp_editor import SHOP
from lsprotocol import types as lsp

from unsuspend_server.analysis import Analyst

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_requests_during_a_burst_of_edits_end_on_the_newest_text(editor):
    file = editor.open(SHOP)
    requests = []
    for count in range(1, 30):
        file.set_text(SHOP.replace("delay(50)", "delay(50); " * count))
        requests.append(editor.client.text_document_code_lens(lsp.CodeLensParams(file.id)))
    answers = await asyncio.gather(*map(asyncio.wrap_future, requests))
    assert "30 suspension points" in [lens.command.title for lens in answers[-1]]


async def test_a_query_cancelled_while_it_waits_never_starts():
    analyst, gate, started = Analyst(), threading.Event(), []
    busy = asyncio.create_task(analyst.ask(gate.wait))
    stale = asyncio.create_task(analyst.ask(lambda: started.append("stale")))
    await asyncio.sleep(0)
    stale.cancel()
    await asyncio.wait([stale])
    gate.set()
    await busy
    await analyst.ask(lambda: started.append("fresh"))
    assert started == ["fresh"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\0\x01\xff\ufffd",
        '"\ud83d',
        "}}} suspend fun",
        "suspend fun f() = " + "(" * 3000 + "1" + ")" * 3000,
    ],
    ids=["empty", "binary", "half an emoji", "stray braces", "deep"],
)
async def test_no_text_fails_a_request(editor, text):
    file = editor.open(text)
    await file.lenses()
    await file.hints()
    await file.hover(lsp.Position(0, 13))
    await editor.execute("unsuspend.preview", file.uri)
    assert not any("could not analyse" in found.message for found in await file.diagnostics())
