"""The project as a user installs it, far from the checkout. pip needs its package index for this."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGED = ("unsuspend", "server", "runtime", "transform")


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def wheel(folder):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in PACKAGED:
        shutil.copytree(ROOT / name, folder / name)
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    call(*git, "init")
    call(*git, "add", ".")
    call(*git, "commit", "--no-gpg-sign", "--message", "Snapshot")
    return f"git+{folder.as_uri()}"


def message(**fields):
    body = json.dumps({"jsonrpc": "2.0", **fields}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def reply(stream):
    headers = dict(line.decode().split(": ") for line in iter(stream.readline, b"\r\n"))
    return json.loads(stream.read(int(headers["Content-Length"])))


@pytest.mark.parametrize("package", [wheel, git_url])
def test_lower_run_and_serve(package, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("UNSUSPEND_CACHE", str(tmp_path / "cache"))
    call(sys.executable, "-m", "venv", "--without-pip", "venv")
    pip = (sys.executable, "-m", "pip", "--python", "venv")
    call(
        *pip,
        "install",
        "--no-compile",
        "--constraint",
        ROOT / "constraints.txt",
        package(tmp_path / "package"),
    )
    command = tmp_path / "venv/bin/unsuspend"
    shop = shutil.copy(ROOT / "examples/Shop.kt", tmp_path)

    assert b"class `ShopKt$total$1`" in call(command, "lower", shop)
    assert call(command, "run", shop) == b"Total: 60\n"
    with subprocess.Popen([command, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(message(id=1, method="initialize", params={"capabilities": {}}))
        server.stdin.flush()
        assert reply(server.stdout)["result"]["capabilities"]["hoverProvider"]
