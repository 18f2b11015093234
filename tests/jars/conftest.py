import zipfile
from pathlib import Path

import pytest

from unsuspend_transform.workspace import Build, Workspace

SHELF = Path(__file__).with_name("shelf.jar")


@pytest.fixture
def shelf():
    return SHELF


@pytest.fixture
def entries():
    with zipfile.ZipFile(SHELF) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def write_zip(tmp_path):
    def write(name, contents):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, data in contents.items():
                archive.writestr(entry, data)
        return path

    return write


@pytest.fixture
def labels():
    """The callee of each label in a snippet, with `?` where it is uncertain."""

    def find(text, *jars):
        workspace = Workspace(Build(classpath=tuple(map(str, jars))))
        workspace.set_file("Snippet.kt", text)
        facts = workspace.facts("Snippet.kt")
        assert [each.message for each in facts.diagnostics if each.severity == "error"] == []
        return [p.callee + "?" * (not p.certain) for each in facts.functions for p in each.points]

    return find
