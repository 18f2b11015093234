"""Starting and ending, breakpoints, and requests that make no sense."""

import pytest
from dap_editor import PATIENCE_SECONDS, Refused, validate
from jsonschema import ValidationError

ENDLESS = """
    fun main() {
        println("started")
        var n = 0
        while (true) n++
    }
"""


def test_the_schema_would_catch_a_wrong_message():
    with pytest.raises(ValidationError, match="reason"):
        validate({"seq": 1, "type": "event", "event": "stopped", "body": {"threadId": 1}})


def test_a_launch_that_cannot_work_says_why(editor, kotlin, tmp_path):
    editor.request("initialize", adapterID="unsuspend")
    broken, fine = kotlin("\nfun main() {\n    missing()\n}", "Broken.kt"), kotlin(ENDLESS)
    (tmp_path / "Binary.kt").write_bytes(b"\xff\xfe\x00")
    for arguments, reason in [
        ({"program": str(broken)}, r"Broken\.kt:3:5: error: .*`missing`"),
        ({"program": str(tmp_path / "Gone.kt")}, "no such file"),
        ({"program": str(tmp_path / "Binary.kt")}, "UTF-8"),
        ({"program": "-"}, "carries the protocol"),
        ({}, "`program` is missing"),
        ({"program": str(fine), "seed": "1"}, "`seed` must be a whole number"),
        ({"program": str(fine), "function": "other"}, "Pick one with `function`: main"),
    ]:
        with pytest.raises(Refused, match=reason):
            editor.request("launch", **arguments)
    editor.request("disconnect")
    assert editor.process.wait(PATIENCE_SECONDS) == 0


def test_breakpoints_move_to_code_or_say_why_not(editor, kotlin):
    program = kotlin("""

        fun unused() = println("never")
        fun main() {
            // a comment

            println("here")
        }
    """)
    assert editor.launch(program, 2, 3, 6, 8, 99).wait() == 7
    assert [each["verified"] and each["line"] for each in editor.placed] == [False, False, 7, False, False]
    assert "outside a function" in editor.placed[0]["message"]
    other = editor.request("setBreakpoints", source={"path": "Other.kt"}, breakpoints=[{"line": 1}])
    assert "not part of the program" in other["breakpoints"][0]["message"]


def test_breakpoints_before_the_launch_in_an_editor_that_counts_from_zero(editor, chain):
    editor.request("initialize", adapterID="x", linesStartAt1=False, columnsStartAt1=False, pathFormat="uri")
    editor.program = chain.as_uri()
    assert editor.set_breakpoints(6)[0]["verified"] is False
    editor.request("configurationDone")
    editor.request("launch", program=editor.program)
    assert editor.event("breakpoint")["body"]["breakpoint"] == {"id": 1, "verified": True, "line": 6}
    assert editor.wait() == 6
    assert (editor.frames()[0]["column"], editor.frames()[0]["source"]["path"]) == (4, chain.as_uri())


def test_a_folder_of_files_as_people_save_them(editor, tmp_path):
    (tmp_path / "Main.kt").write_text("fun main() = println(인사(2))\n", "utf-8")
    helper = tmp_path / "도움 말.kt"
    helper.write_bytes("\ufefffun 인사(수: Int): Int {\r\n\tval 배 = 수 * 2\r\n\treturn 배\r\n}\r\n".encode())
    editor.launch(tmp_path, stopOnEntry=True).wait()
    editor.program = str(helper)
    editor.set_breakpoints((3, "배 == 4"))
    assert editor.go("continue") == 3
    assert [each["source"]["name"] for each in editor.frames()] == [helper.name, "Main.kt"]


def test_running_without_debugging_never_stops(editor, chain):
    assert editor.launch(chain, 7, filters=["suspension"], noDebug=True).wait() is None
    assert editor.out == chain.with_suffix(".out").read_text()


def test_an_endless_loop_can_be_paused(editor, kotlin):
    editor.launch(kotlin(ENDLESS)).await_output("started")
    with pytest.raises(Refused, match="not stopped"):
        editor.request("next", threadId=1)
    editor.request("pause", threadId=next(iter(editor.threads())))
    assert editor.wait() in (4, 5)
    assert editor.stop["reason"] == "pause"
    for command, arguments, reason in [
        ("scopes", {"frameId": 99}, "no frame 99"),
        ("variables", {"variablesReference": 0}, "no value 0"),
        ("stackTrace", {}, "`threadId` is missing"),
        ("attach", {}, "does not support"),
        ("unsuspend/cancel", {"threadId": editor.stop["threadId"]}, "not a coroutine"),
    ]:
        with pytest.raises(Refused, match=reason):
            editor.request(command, **arguments)


@pytest.mark.parametrize("breakpoints", [(), (5,)], ids=["running", "stopped"])
@pytest.mark.parametrize("says_goodbye", [True, False])
def test_the_process_ends_with_its_editor(editor, kotlin, breakpoints, says_goodbye):
    editor.launch(kotlin(ENDLESS), *breakpoints).await_output("started")
    if says_goodbye:
        editor.request("disconnect")
    else:
        editor.process.stdin.close()
    assert (editor.process.wait(PATIENCE_SECONDS), editor.process.stderr.read()) == (0, b"")


def test_text_that_is_not_the_protocol_gets_one_line(editor):
    editor.process.stdin.write(b"hello\n")
    editor.process.stdin.flush()
    assert editor.process.wait(PATIENCE_SECONDS) == 1
    assert b"no Content-Length header" in editor.process.stderr.read()
