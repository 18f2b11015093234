import subprocess
import sys

import pytest


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in an empty folder."""

    def call(*arguments, stdin="", files=None):
        for name, content in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        command = [sys.executable, "-m", "unsuspend", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8")
        assert "Traceback" not in done.stderr
        assert "internal error" not in done.stderr
        return done

    return call
