import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from unsuspend.cli.lower import lower
from unsuspend_transform import workspace

FILES = {
    "app/Main.kt": 'import lib.*\nsuspend fun show(unused: String) { println("a ${load()}"); load() }',
    "lib/Lib.kt": "package lib\nsuspend fun load(): Int = TODO()",
}


def points(done):
    (file,) = json.loads(done.stdout)["files"]
    return file["functions"][0]["points"]


def test_a_project_gives_one_file_its_context(cli):
    assert points(cli("lower", "app/Main.kt", "--format=json", files=FILES)) == []
    found = points(cli("lower", "app/Main.kt", "--format=json", "--project", "."))
    assert [(point["callee"], point["certain"]) for point in found] == [("load", True)] * 2


@pytest.mark.parametrize(
    ("options", "version", "saved"),
    [
        ([], "2.3", ["unused", None]),
        (["--jvm-target=17"], "2.3", ["unused"]),
        (["--kotlin-version=2.1.20", "--jvm-target=1.8"], "2.1", [None]),
    ],
)
def test_compiler_settings(cli, options, version, saved):
    done = cli("check", "app/Main.kt", "--format=json", "--project=.", *options, files=FILES)
    assert json.loads(done.stdout)["kotlin"] == version
    assert [each["variable"] for each in points(done)[0]["saved"]] == saved


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--kotlin-version=1.9", "from 2.0 on"),
        ("--jvm-target=seven", "such as 1.8"),
        ("--classpath=gone.jar", "gone.jar: no such file"),
        ("--project=gone", "does not exist"),
    ],
)
def test_a_bad_option_is_wrong_usage(cli, option, cause):
    done = cli("check", "app", option, files=FILES)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_damaged_jar_is_named_and_the_analysis_goes_on(cli):
    done = cli("check", ".", "--classpath=bad.jar", files={**FILES, "bad.jar": "no zip"})
    assert done.returncode == 0
    assert "bad.jar" in done.stderr
    assert "in 2 files" in done.stderr


def test_a_huge_file_is_refused_and_the_others_are_checked(cli):
    done = cli("check", ".", files={**FILES, "Huge.kt": "val x = 1\n" * 500_000})
    assert done.returncode == 1
    assert "Huge.kt: error: is larger than 4 MiB" in done.stderr
    assert "in 3 files" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_shows_only_on_a_terminal(cli, tmp_path):
    assert "Analysing" not in cli("check", ".", files={f"F{n}.kt": "fun f() {}" for n in range(6)}).stderr
    screen, terminal = os.openpty()
    subprocess.run([sys.executable, "-m", "unsuspend", "check", tmp_path], stderr=terminal, check=True)
    shown = ""
    while "in 6 files" not in shown:
        shown += os.read(screen, 4096).decode()
    os.close(screen), os.close(terminal)
    assert "6/6" in shown.partition("Analysing")[2]


def test_a_fault_of_ours_in_one_file_spares_the_others(tmp_path, monkeypatch):
    analyse = workspace.analyse
    monkeypatch.setattr(workspace, "analyse", lambda s, *rest: 1 / 0 if s.name == "a" else analyse(s, *rest))
    monkeypatch.delenv("UNSUSPEND_DEBUG", raising=False)
    for name in "ab":
        (tmp_path / f"{name}.kt").write_text(f"suspend fun {name}() {{}}")
    result = CliRunner().invoke(lower, [str(tmp_path)])
    assert result.exit_code == 1
    assert "a.kt:1:1: error: unsuspend could not analyse this file" in result.stderr
    assert "fun b(completion" in result.stdout
