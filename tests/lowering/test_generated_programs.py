"""Properties of generated programs that need no compiler to check."""

import pytest

import unsuspend
from differential.comparison import by_case
from differential.generator import ALWAYS, NEVER, case, program
from differential.shrinking import shrink


def printed(text):
    outcome = unsuspend.run(text, "Cases.kt")
    assert outcome.status == 0, outcome.stderr
    return by_case(outcome.stdout)


@pytest.mark.parametrize("first_seed", [0, 25])
def test_output_is_the_same_whichever_calls_suspend_and_from_the_preview(first_seed):
    cases = [case(first_seed + n) for n in range(25)]
    expected = printed(program(cases, NEVER))
    assert list(expected) == [each.name for each in cases]
    assert printed(program(cases, ALWAYS)) == expected
    assert printed(unsuspend.lower(program(cases), "Cases.kt")) == expected


def test_a_seed_always_gives_the_same_function():
    assert case(7).text == case(7).text != case(8).text.replace("case8", "case7")


def test_shrinking_keeps_the_fault_and_a_program_that_resolves():
    def has_fault(candidate):
        return "continue@" in candidate.text

    large = next(each for each in map(case, range(1000)) if has_fault(each) and len(each.text) > 600)
    small = shrink(large, lambda candidates: {each.name for each in candidates if has_fault(each)})
    assert has_fault(small)
    assert len(small.text) < 250
    assert list(printed(program([small]))) == [large.name]
