"""Which of the candidates a call means."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from unsuspend_transform.ir import nodes as ir
from unsuspend_transform.resolve.literals import argument_type
from unsuspend_transform.resolve.tower import Candidate
from unsuspend_transform.semantics.inference import Inference
from unsuspend_transform.semantics.members import (
    as_function,
    as_instance_of,
    default_provider,
    is_partly_unknown,
    jvm_view,
    single_abstract_method,
)
from unsuspend_transform.semantics.program import FileScope
from unsuspend_transform.semantics.subtyping import INTEGERS
from unsuspend_transform.semantics.symbols import FunctionSymbol, Parameter
from unsuspend_transform.semantics.types import HOLE, ClassType, FunctionType, Type, UnknownType
from unsuspend_transform.syntax import nodes as syntax


@dataclass(slots=True)
class Argument:
    """A lambda or reference has no `value` until the callee is chosen."""

    written: syntax.Expression | None
    value: ir.Expr | None
    name: str | None = None
    spread: bool = False
    trailing: bool = False


class Fit(IntEnum):
    EXACT = 0
    AGAIN = 1  # once an argument is inferred again, knowing its parameter
    SHAPE = 2  # the arguments go to parameters, but their types do not seem to fit


class Attempt:
    """One candidate, tried on a call's arguments."""

    def __init__(self, candidate: Candidate, function: FunctionSymbol, inference: Inference) -> None:
        self.candidate, self.function, self.inference = candidate, function, inference
        self.arguments: list[Argument] = []
        self.slots: list[int] = []
        self.fit = Fit.EXACT
        self.again: set[int] = set()
        self.conversions = 0

    def declared_type(self, index: int) -> Type:
        parameter, argument = self.function.parameters[self.slots[index]], self.arguments[index]
        whole = parameter.is_vararg and (argument.spread or argument.name)
        return self.function.file.array_of(parameter.type) if whole else parameter.type

    def wanted(self, index: int) -> Type:
        return self.inference.open(self.declared_type(index)).settled()


def choose(
    groups: Iterable[list[Candidate]], arguments: list[Argument], explicit: list[Type], file: FileScope
) -> list[Attempt]:
    """The most specific candidates of the first group that fits; several when that is ambiguous."""
    fallbacks: list[list[Candidate]] = []

    def without_fallbacks(group: list[Candidate]) -> list[Candidate]:
        if spare := [each for each in group if each.symbol.is_fallback]:
            fallbacks.append(spare)
        return [each for each in group if not each.symbol.is_fallback] if spare else group

    best = _best_fitting(map(without_fallbacks, groups), arguments, explicit, file)
    if not best or best[0].fit == Fit.SHAPE:
        other = _best_fitting(fallbacks, arguments, explicit, file)
        best = other if other and (not best or other[0].fit < Fit.SHAPE) else best
    return _most_specific(best, file) if len(best) > 1 else best


def _best_fitting(
    groups: Iterable[list[Candidate]], arguments: list[Argument], explicit: list[Type], file: FileScope
) -> list[Attempt]:
    best: list[Attempt] = []
    for group in groups:
        attempts = [found for each in group if (found := _attempt(each, arguments, explicit, file))]
        if attempts:
            fit = min(each.fit for each in attempts)
            if not best or fit < best[0].fit:
                best = [each for each in attempts if each.fit == fit]
            if fit == Fit.EXACT:
                break
    return best


def accepts_receiver(candidate: Candidate, inference: Inference) -> bool:
    declared, receiver = candidate.symbol.receiver, candidate.receiver
    if declared is None or receiver is None:
        return True
    if isinstance(declared, UnknownType):
        # A jar's extension of some class that we lack is no answer for every other class that we lack.
        return is_partly_unknown(receiver.type) and not candidate.symbol.file.is_compiled
    if isinstance(declared, ClassType) and is_partly_unknown(receiver.type):
        # Its unknown supertype may be anything, but that is no reason to pick this extension.
        if as_instance_of(receiver.type, declared.symbol) is None:
            return False
    return inference.require(receiver.type, inference.open(declared))


def _attempt(
    candidate: Candidate, arguments: list[Argument], explicit: list[Type], file: FileScope
) -> Attempt | None:
    function = candidate.symbol
    assert isinstance(function, FunctionSymbol)
    if explicit and len(explicit) != len(function.type_parameters):
        lifted = function.is_constructor and not function.type_parameters  # through a type alias
        if not lifted:
            return None
    if function.is_suspend and file.is_lowered:
        function = jvm_view(function, file)
    if candidate.first_argument:
        arguments = [Argument(None, candidate.first_argument), *arguments]
    slots = _match(function, arguments)
    if slots is None:
        return None
    inference = Inference(function.type_parameters, explicit, candidate.substitution, file)
    if not accepts_receiver(candidate, inference):
        return None
    attempt = Attempt(candidate, function, inference)
    attempt.arguments, attempt.slots = arguments, slots
    for index in range(len(arguments)):
        fit = _fit(attempt, index)
        if fit == Fit.SHAPE and index == 0 and candidate.first_argument:
            return None
        attempt.fit = max(attempt.fit, fit)
    return attempt


def expecting(attempt: Attempt, expected: Type) -> Attempt | None:
    """Start from the expected type instead: in a `Map<String, Long>`, `"a" to 1` holds a Long."""
    function, candidate = attempt.function, attempt.candidate
    if any(variable.solution for variable in attempt.inference.variables):
        return None
    inference = Inference(function.type_parameters, [], candidate.substitution, attempt.inference.file)
    retried = Attempt(candidate, function, inference)
    retried.arguments, retried.slots = attempt.arguments, attempt.slots
    if not (
        inference.require(inference.open(function.returns), expected)
        and accepts_receiver(candidate, inference)
    ):
        return None
    for index, argument in enumerate(attempt.arguments):
        if _fit(retried, index) == Fit.SHAPE:
            if not (argument.written and argument.value and _depends_on_expected_type(argument.value)):
                return None
            retried.again.add(index)
    return retried


def _match(function: FunctionSymbol, arguments: list[Argument]) -> list[int] | None:
    """The parameter that each argument goes to."""
    parameters = function.parameters
    slots: list[int] = []
    position = 0
    for argument in arguments:
        if argument.trailing:
            slot = len(parameters) - 1
            if slot < 0 or parameters[slot].is_vararg:
                return None
        elif argument.name is not None:
            slot = next((n for n, each in enumerate(parameters) if each.name == argument.name), -1)
            position += slot == position
        else:
            slot = position if position < len(parameters) else -1
            position += slot >= 0 and not parameters[slot].is_vararg
        if slot < 0 or (not parameters[slot].is_vararg and (slot in slots or argument.spread)):
            return None
        slots.append(slot)
    missing = (each for n, each in enumerate(default_provider(function).parameters) if n not in slots)
    return slots if all(each.has_default or each.is_vararg for each in missing) else None


def function_shape(type: Type) -> FunctionType | None:
    """The function type that a lambda for this parameter has."""
    if isinstance(type, FunctionType):
        return type
    method = single_abstract_method(type)
    return method[1] if method else None


def _fit(attempt: Attempt, index: int) -> Fit:
    argument, wanted, inference = attempt.arguments[index], attempt.wanted(index), attempt.inference
    value = argument.value
    if value is None:
        assert argument.written is not None
        attempt.conversions += isinstance(wanted, ClassType) and wanted.class_name != "kotlin.Any"
        return Fit.EXACT if _postponed_fits(argument.written, wanted, inference) else Fit.SHAPE
    if inference.attempt(argument_type(value), wanted):
        return Fit.EXACT
    if isinstance(wanted, ClassType) and as_function(value.type) and (shape := function_shape(wanted)):
        attempt.conversions += 1
        if inference.attempt(value.type, shape):
            return Fit.EXACT
    if argument.written and isinstance(value.type, ClassType) and _depends_on_expected_type(value):
        open_type = ClassType(value.type.symbol, (HOLE,) * len(value.type.arguments), value.type.nullable)
        if inference.attempt(open_type, wanted):
            attempt.again.add(index)
            return Fit.AGAIN
    return Fit.SHAPE


def _depends_on_expected_type(value: ir.Expr) -> bool:
    if isinstance(value, ir.Call):
        return bool(value.type_arguments) and not value.explicit_types
    return isinstance(value, ir.If | ir.When | ir.Elvis | ir.Try)


def _postponed_fits(written: syntax.Expression, wanted: Type, inference: Inference) -> bool:
    shape = function_shape(wanted)
    if shape is None:
        name = wanted.class_name
        return name in ("", "kotlin.Any", "kotlin.Function") or name.startswith("kotlin.reflect.")
    if not isinstance(written, syntax.Lambda):
        return True
    count = len(shape.parameters) - shape.has_receiver
    if shape.is_suspend and inference.file.is_lowered:
        count = len(shape.parameters) + 1
    return count <= 1 if written.parameters is None else count == len(written.parameters)


def _most_specific(attempts: list[Attempt], file: FileScope) -> list[Attempt]:
    fewest = min(each.conversions for each in attempts)
    attempts = [each for each in attempts if each.conversions == fewest]
    best = [
        a for a in attempts if all(a is b or _at_least_as_specific(a, b, file) for b in attempts)
    ] or attempts

    def cost(attempt: Attempt) -> tuple[bool, bool, int, bool]:
        parameters: list[Parameter] = attempt.function.parameters
        return (
            bool(attempt.function.type_parameters),
            any(each.is_vararg for each in parameters),
            len(parameters) - len(set(attempt.slots)),
            attempt.function.is_abstract,
        )

    lowest = min(map(cost, best))
    return [each for each in best if cost(each) == lowest]


def _at_least_as_specific(first: Attempt, second: Attempt, file: FileScope) -> bool:
    if len(first.arguments) != len(second.arguments):
        return True
    pairs = [(first.declared_type(n), second.declared_type(n)) for n in range(len(first.arguments))]
    if first.function.receiver and second.function.receiver:
        pairs.insert(0, (first.function.receiver, second.function.receiver))
    inference = Inference(second.function.type_parameters, [], second.candidate.substitution, file)
    return all(
        (ours.primitive == "Int" and theirs.class_name in INTEGERS)
        or inference.require(ours.substitute(first.candidate.substitution), inference.open(theirs))
        for ours, theirs in pairs
    )
