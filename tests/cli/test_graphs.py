import pytest

from unsuspend_transform import graph
from unsuspend_transform.facts import FunctionFacts, Point, Saved, State, Transition
from unsuspend_transform.source import Span

SPAN = Span(0, 0)


def function(*states, points=(), reason=""):
    unused = FunctionFacts(*[None] * len(FunctionFacts._fields))
    return unused._replace(qualified_name="f", line=1, states=states, points=points, reason=reason)


def state(number, title, *transitions):
    return State(number, title, SPAN, tuple(Transition(*each) for each in transitions))


MACHINE = function(
    state(0, "entry", (1, "resume"), (1, "fast-path"), (-1, "exception"), (-1, "exception")),
    state(1, "after g()", (None, "return")),
    state(-1, "catch", (None, "throw")),
    points=(Point(1, SPAN, 2, "g", False, (Saved("I$0", "a", True, "a", False),), ""),),
)


def test_mermaid():
    assert [row.strip() for row in graph.mermaid([MACHINE]).splitlines()] == [
        "flowchart TD",
        'subgraph f0["f, line 1"]',
        "direction TB",
        'f0_s0["label 0<br>entry"]',
        'f0_s1["label 1?<br>after g()<br>keeps a"]',
        'f0_s_1("catch")',
        'f0_exit("exit")',
        "f0_s0 ==>|resume| f0_s1",
        "f0_s0 -.->|fast path| f0_s1",
        "f0_s0 -.-x|exception| f0_s_1",
        "f0_s1 -->|return| f0_exit",
        "f0_s_1 -.-x|throw| f0_exit",
        "end",
    ]


def test_dot_keeps_functions_apart():
    text = graph.dot([MACHINE, MACHINE])
    assert 'f0_s0 -> f0_s1 [label="resume", style=bold' in text
    assert 'f1_s0 -> f1_s1 [label="fast path", style=dashed]' in text


@pytest.mark.parametrize("draw", [graph.dot, graph.mermaid])
def test_a_function_with_no_machine_says_why(draw):
    assert "It is a tail call." in draw([function(reason="It is a tail call.")])


def test_source_text_stays_text():
    functions = [function(state(-1, 'g("<b>\\n&lt;`")'))]
    assert r'label="g(\"<b>\\n&amp;lt;`\")"' in graph.dot(functions)
    assert '("g(#34;#60;b#62;#92;n#38;lt#59;#96;#34;)")' in graph.mermaid(functions)
