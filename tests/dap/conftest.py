from pathlib import Path
from textwrap import dedent

import pytest
from dap_editor import Editor


@pytest.fixture
def editor():
    editor = Editor()
    yield editor
    editor.close()


@pytest.fixture
def chain():
    return Path(__file__).parents[1] / "conformance/basics/three_deep_chain_with_loop.kt"


@pytest.fixture
def kotlin(tmp_path):
    """Writes a program whose first line is the import, so that its own text starts on line 2."""

    def write(text, name="Main.kt"):
        path = tmp_path / name
        path.write_text("import kotlinx.coroutines.*" + dedent(text), "utf-8")
        return path

    return write
