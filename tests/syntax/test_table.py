"""The parse table and the cache that keeps it."""

import subprocess
import sys

import pytest

from unsuspend_transform.cache import cached
from unsuspend_transform.syntax.table import analyse_grammar


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSUSPEND_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_no_new_conflicts():
    """lark settles a shift/reduce conflict silently. A new one needs a look before this number changes."""
    states = analyse_grammar().lr0_itemsets
    assert sum(len(state.lookaheads.keys() & state.transitions.keys()) for state in states) == 71


def test_lark_is_imported_only_to_build_the_table():
    program = "import sys, unsuspend_transform.syntax as s; s.parse('1'); print('lark' in sys.modules)"
    answers = [subprocess.check_output([sys.executable, "-c", program], text=True) for _ in range(2)]
    assert answers == ["True\n", "False\n"]


def test_content_is_built_once_for_each_key():
    assert cached("name", "a", lambda: b"first") == b"first"
    assert cached("name", "a", lambda: b"second") == b"first"
    assert cached("name", "b", lambda: b"third") == b"third"


@pytest.mark.parametrize("kept", [0, 4, 6])
def test_a_damaged_file_is_built_again(cache, kept):
    cached("name", "key", lambda: b"first")
    [file] = cache.iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert cached("name", "key", lambda: b"second") == b"second"
    assert cached("name", "key", lambda: b"third") == b"second"


def test_a_directory_that_cannot_be_made_is_done_without(cache):
    cache.write_text("a file is in the way")
    assert cached("name", "key", lambda: b"content") == b"content"
