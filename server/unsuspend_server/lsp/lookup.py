"""Finds the facts at an offset."""

from unsuspend_transform.facts import FileFacts, FunctionFacts


def function_at(facts: FileFacts, offset: int) -> FunctionFacts | None:
    """The innermost one."""
    around = (function for function in facts.functions if function.span.contains(offset))
    return max(around, key=lambda function: function.span.start, default=None)


def function_near(facts: FileFacts, offset: int) -> FunctionFacts | None:
    """The innermost function around the offset, or else one that starts later on its line."""
    line = facts.source.line(offset)
    on_line = (
        function for function in facts.functions if facts.source.line(function.name_span.start) == line
    )
    return function_at(facts, offset) or next(on_line, None)
