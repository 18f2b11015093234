"""After any edit the answers are those of a fresh analysis, and little is analysed again."""

import gc
import random
import re
from pathlib import Path

import pytest

from unsuspend_transform import analysis
from unsuspend_transform.ir import nodes as ir
from unsuspend_transform.workspace import Workspace

SHOP = """\
package shop

import kotlinx.coroutines.*
import stock.count as howMany
import stock.*

const val AUDIT = true
typealias Store = Shelf

/** A doc comment. */
@JvmInline
value class Id(val raw: Int)

fun shelf() = Shelf()

suspend fun total(ids: List<Int>): Int {
    var sum = 0
    for (id in ids) sum += shelf().price(id)
    if (AUDIT) delay(1)
    return sum + howMany()
}

suspend fun total(id: Int): Int {
    coroutineScope { launch { delay(1) } }
    return twice { shelf()[id] + 1 }
}

class Till(private val store: Store) {
    var takings = 0

    suspend fun ring(id: Int) {
        suspend fun beep() = delay(2)
        beep()
        takings += store.price(id)
    }

    suspend fun ring() {
        try { print("line 3 ${total(1)}") } finally { close() }
    }

    private suspend fun close(): Int = withContext(Dispatchers.IO) { Id(1) + 2 }

    fun open(scope: CoroutineScope) = scope.launch { for (id in setOf(1)) ring(id) }

    private suspend fun idle() { Thread.sleep(1) }

    suspend fun day(ids: List<Int>) {
        for (id in ids) ring(id)
        withContext(Dispatchers.IO) { idle() }
    }
}

suspend operator fun Id.plus(other: Int): Int { yield(); return raw }

fun main() = runBlocking { Till(Shelf()).ring(); println(total(listOf(1))) }
"""
STOCK = """\
package stock

class Shelf {
    suspend fun price(id: Int): Int { return count() + id }
    operator fun get(id: Int) = id
}

suspend fun count(): Int { return 3 }

inline fun twice(block: () -> Int): Int {
    var sum = 0
    for (turn in listOf(1, 2)) sum += block()
    return sum
}
"""
SWAPS = [
    *[("suspend fun", "fun"), ("true", "false"), ("inline fun", "fun"), ("= Shelf()", "= Id(1)")],
    *[("Int", "Long"), ("private ", ""), ("delay(1)", "launch { }"), ("howMany", "count"), ("\n", "\r\n")],
    *[("stock", "store"), ("Dispatchers.IO", "Dispatchers.Main"), ("price", "cost"), ("sum", "sum2")],
]
INSERTS = ["\n", " ", "{", "}", "(", '"', "/*", "*/", "// x\n", "delay(3); ", "\nfun total() {}\n", "@A\n"]


def edited(text, rng):
    kind, at = rng.random(), rng.randrange(len(text) + 1)
    lines = text.splitlines(keepends=True) or [""]
    if kind < 0.4:
        old, new = rng.sample(rng.choice(SWAPS), 2)
        at = rng.choice([found.start() for found in re.finditer(re.escape(old), text) if old] or [-1])
        return text if at < 0 else text[:at] + new + text[at + len(old) :]
    if kind < 0.6:
        lines.insert(rng.randrange(len(lines)), rng.choice(["\n", "  \n", "// note\n", rng.choice(lines)]))
        return "".join(lines)
    if kind < 0.7:
        blocks = text.split("\n\n")
        blocks.insert(rng.randrange(len(blocks)), blocks.pop(rng.randrange(len(blocks))))
        return "\n\n".join(blocks)
    return text[:at] + rng.choice(INSERTS) + text[at:] if kind < 0.9 else text[:at] + text[at + 3 :]


def workspace_of(texts):
    workspace = Workspace()
    for path, text in texts.items():
        workspace.set_file(path, text)
    return workspace


def assert_edits_match_fresh(original, seed, steps):
    rng, texts, workspace = random.Random(seed), dict(original), workspace_of(original)
    for step in range(steps):
        path = rng.choice([*texts, next(iter(texts))])
        texts[path] = original[path] if rng.random() < 0.2 else edited(texts[path], rng)
        workspace.set_file(path, texts[path])
        if rng.random() < 0.3:  # several edits may pass with no question, or only a hover
            workspace.facts(path, around=rng.randrange(len(texts[path]) + 1))
            continue
        fresh = workspace_of(texts)
        for path in texts:
            assert workspace.facts(path)[1:] == fresh.facts(path)[1:], f"step {step} in {path}"


@pytest.mark.parametrize("seed", range(4))
def test_edits_in_two_files(seed):
    assert_edits_match_fresh({"Shop.kt": SHOP, "Stock.kt": STOCK}, seed, 20)


@pytest.mark.parametrize("name", ["apps/view_model_scope", "flows/user_inline_operators"])
def test_edits_in_a_recorded_program(name):
    text = (Path(__file__).parents[1] / f"conformance/{name}.kt").read_text("utf-8")
    assert_edits_match_fresh({"Main.kt": text}, 1, 10)


@pytest.fixture
def analysed_after(monkeypatch):
    """The names of the code that one replacement makes the workspace analyse again."""
    names, analyse_unit = [], analysis._analyse_unit

    def recording(unit, *rest):
        names.append(unit.function.name)
        analyse_unit(unit, *rest)

    def run(text, old, new, **options):
        workspace = workspace_of({"Main.kt": text})
        if not options:
            workspace.facts("Main.kt")
        workspace.set_file("Main.kt", text.replace(old, new))
        names.clear()
        facts = workspace.facts("Main.kt", **options)
        analysed = sorted(names)
        fresh = workspace_of({"Main.kt": text.replace(old, new)})
        assert facts[1:] == fresh.facts("Main.kt", **options)[1:]
        return analysed

    monkeypatch.setattr(analysis, "_analyse_unit", recording)
    return run


CALLERS = "\nfun b(): Int { return a() }\nfun c(): Int { return b() }\nfun d() {}\n"


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("fun a(): Int { return 1 }", ["a"]),
        ("fun a(): Int = 1", ["a"]),
        ("fun a() = 1", ["a", "b"]),
        ("inline fun a(): Int { return 1 }", ["a", "b"]),
        ("const val N = 1\nfun a() = N", ["N", "a", "b"]),
        ("fun d(x: Int) { 1 }\nfun a(): Int { return 0 }", ["d", "d"]),
    ],
)
def test_an_edit_reaches_only_what_depends_on_it(analysed_after, first, expected):
    assert analysed_after(first + CALLERS, "1", "\n2") == expected


def test_an_edit_in_a_method_leaves_the_other_methods_alone(analysed_after):
    text = "class A {\n  suspend fun f() { g(); 1 }\n  suspend fun g() { for (x in listOf(0)) f() }\n"
    text += "  suspend fun h() = g()\n}\n"
    assert analysed_after(text, "1", "\n\n2") == ["A", "f"]


def test_a_comment_between_methods_leaves_them_and_their_callers_alone(analysed_after):
    text = (
        "class A {\n  suspend fun f() { g() }\n  // 1\n  suspend fun g() {}\n}\nsuspend fun h() { A().g() }"
    )
    assert analysed_after(text, "1", "one\n") == ["A"]


def test_an_unclosed_brace_leaves_later_declarations_alone(analysed_after):
    assert analysed_after("fun a(): Int {\n    return 1\n}" + CALLERS, "return 1", "run { return 1") == ["a"]


def test_facts_around_a_call_are_those_of_the_caller_and_the_callee(analysed_after):
    text = "suspend fun a() { 1 }\nsuspend fun b() { a() }\nsuspend fun c() { b() }\n"
    assert analysed_after(text, "1", "2", around=text.index("a() }")) == ["a", "b"]


def test_an_edit_lets_go_of_all_resolved_code():
    def functions_alive():
        gc.collect()
        return sum(type(each) is ir.Function for each in gc.get_objects())

    workspace, counts = workspace_of({"Stock.kt": STOCK}), []
    for number in range(3):
        workspace.set_file("Shop.kt", SHOP.replace("Int)", f"Int{' ' * number})"))
        workspace.facts("Shop.kt")
        workspace.set_file("Shop.kt", "")
        counts.append(functions_alive())
    assert counts[0] == counts[2]
