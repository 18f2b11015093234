"""The explain command, for a file that is in the project but not open."""

from pathlib import Path

import pytest
from lsp_editor import SHOP, File, connect
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path


async def test_a_frame_and_a_class_are_explained_from_the_project(tmp_path, server_cache):
    (tmp_path / "Shop.kt").write_text(SHOP)
    async with connect(server_cache, root=tmp_path) as editor:
        uri = File(editor.client, (tmp_path / "Other.kt").as_uri(), "fun other() {}").uri

        await editor.execute("unsuspend.explain", uri, "ShopKt$total$1", 2)
        shown = Path(to_fs_path(editor.client.shown_documents[-1].uri)).read_text()
        assert "label 2: the call of `delay`" in shown

        params = {"uri": "untitled:log", "text": "\tat ShopKt.total(Shop.kt:13)"}
        answer = await editor.client.protocol.send_request_async("unsuspend/explain", params)
        assert "I$1 = sum" in answer.report

        with pytest.raises(JsonRpcException, match="not a stack trace"):
            await editor.execute("unsuspend.explain", uri, "hello")
