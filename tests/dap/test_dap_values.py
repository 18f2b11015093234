"""Variables, hovers and conditions."""

import pytest
from dap_editor import Refused

SHOP = """
    enum class Kind { BOOK, MAP }
    var visits = 0
    class Noisy(val id: Int) {
        val counted get() = ++visits
        override fun toString() = "noisy ${++visits}"
    }
    data class Item(val name: String, val kind: Kind, val tags: List<String>)
    fun main() {
        val item = Item("지도 🗺", Kind.MAP, listOf("old", "rare"))
        val noisy = Noisy(7)
        val prices = mapOf("a" to 1.5)
        val numbers = IntArray(5000) { it }
        val nothing: Item? = null
        var total = 3L
        listOf(1).forEach { total += it }
        println(visits)
    }
"""


def test_values_open_up_and_none_of_the_program_runs(editor, kotlin):
    editor.launch(kotlin(SHOP), 17).wait()
    found = editor.scope("Locals")
    assert (found["total"]["value"], found["total"]["type"]) == ("4", "Long")
    assert (found["noisy"]["value"], list(editor.members(found["noisy"]))) == ("Noisy(id=7)", ["id"])
    item = editor.members(found["item"])
    assert item["name"]["value"] == '"지도 🗺"'
    assert editor.members(item["tags"])["[1]"]["value"] == '"rare"'
    assert editor.members(found["prices"])['["a"]']["value"] == "1.5"
    assert found["numbers"]["indexedVariables"] == 5000
    reference = found["numbers"]["variablesReference"]
    page = editor.request("variables", variablesReference=reference, filter="indexed", start=4998, count=100)
    assert [each["value"] for each in page["variables"]] == ["4998", "4999"]
    assert editor.values("Top level") == {"visits": "0"}
    editor.go("continue")
    assert editor.out == "0\n"


def test_expressions(editor, kotlin):
    editor.launch(kotlin(SHOP), 17).wait()
    answers = {
        "item.tags[0].length": "3",
        "item.tags.size * 2 + total": "8",
        "-7 / 2": "-3",
        "2147483647 + 1": "-2147483648",
        'item.kind == Kind.MAP && "rare" in item.tags': "true",
        'prices["a"]!! > 2': "false",
        "nothing?.name ?: noisy.id": "7",
        "total !in 1..<4": "true",
        "visits": "0",
    }
    assert {text: editor.evaluate(text) for text in answers} == answers
    refusals = {
        "noisy.counted": "getters are not run",
        "noisy.toString()": "runs none of the program's code",
        "noisy == item": "would call `equals`",
        "missing": "not a variable that has a value here",
        "nothing.name": "`nothing` is null",
        "numbers[5000]": "out of bounds",
        "total / 0": "divides by zero",
        "total +": "not a Kotlin expression",
        "noisy.__class__": "not a stored property",
    }
    for text, reason in refusals.items():
        with pytest.raises(Refused, match=reason):
            editor.evaluate(text)


def test_variables_keep_to_their_scopes_and_dead_ones_say_so(editor, kotlin):
    program = kotlin("""
        class Cart(val owner: String) {
            suspend fun pay() {
                val note = "for $owner"
                repeat(2) {
                    val part = it + 1
                    delay(10)
                    println(part)
                }
                println(owner)
            }
        }
        suspend fun main() = Cart("Ann").pay()
    """)
    editor.launch(program, filters=["suspension"]).wait()
    cart, dead = 'Cart(owner="Ann")', "null (dead, so label 1 does not keep it)"
    assert editor.values() == {"this": cart, "note": dead, "it": "0", "part": "1"}
    editor.request("setExceptionBreakpoints", filters=[])
    editor.set_breakpoints(10)
    editor.go("continue")
    assert editor.values() == {"this": cart, "note": dead}
    assert (editor.evaluate("owner"), editor.evaluate("this.owner")) == ('"Ann"', '"Ann"')


def test_each_kind_of_collection_opens(editor, kotlin):
    program = kotlin("""
        fun main() {
            val set = sortedSetOf(2, 1)
            val map = sortedMapOf("b" to 2, "a" to 1)
            val queue = ArrayDeque(listOf(3, 4))
            println()
        }
    """)
    editor.launch(program, 6).wait()
    assert editor.values() == {"set": "[1, 2]", "map": '{"a"=1, "b"=2}', "queue": "[3, 4]"}
    opened = [list(editor.members(each)) for each in editor.scope("Locals").values()]
    assert opened == [["[0]", "[1]"], ['["a"]', '["b"]'], ["[0]", "[1]"]]


def test_a_lambda_shows_what_it_captured_and_its_result(editor, kotlin):
    program = kotlin("""
        fun main() = runBlocking {
            var count = 1
            val task = async { delay(5); 42 }
            launch {
                count += task.await()
                println(count)
            }.join()
        }
    """)
    editor.launch(program, 7).wait()
    assert editor.values()["count"] == "43"
    continuation = editor.values("Continuation")
    assert (continuation["result"], continuation["completion"]) == (
        "Success(42)",
        "StandaloneCoroutine (active)",
    )


def test_a_breakpoint_is_hit_once_in_each_pass_of_a_loop_on_one_line(editor, kotlin):
    program = kotlin("""
        suspend fun main() {
            var n = 0
            while (n < 3) { delay(1); n++ }
        }
    """)
    editor.launch(program, 4).wait()
    seen = []
    while editor.stop:
        seen.append(editor.evaluate("n"))
        editor.go("continue")
    assert seen == ["0", "1", "2", "3"]


def test_a_faulty_condition_is_never_passed_in_silence(editor, chain):
    editor.launch(chain, (5, "shelf =="), (7, "shelve == 2")).wait()
    assert (editor.placed[0]["verified"], editor.placed[0]["message"]) == (
        False,
        "`shelf ==` is not a Kotlin expression",
    )
    assert (
        editor.stop["description"] == "The condition failed: `shelve` is not a variable that has a value here"
    )
    assert editor.stop["hitBreakpointIds"] == [editor.placed[1]["id"]]
