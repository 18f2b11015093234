"""A diagnostic per file. `compiler_errors` are kotlinc's own; `hazards` are bugs that it accepts."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unsuspend_transform.facts import Diagnostic
    from unsuspend_transform.ir.nodes import Function
    from unsuspend_transform.semantics.program import FileScope


def compiler_errors(function: Function) -> list[Diagnostic]:
    from unsuspend_transform.checks.restricted_suspension import restricted_calls
    from unsuspend_transform.checks.suspend_context import misplaced_suspend_calls

    return [*misplaced_suspend_calls(function), *restricted_calls(function)]


def hazards(function: Function, file: FileScope) -> list[Diagnostic]:
    # Imported here, since `run` needs none of them.
    from unsuspend_transform.checks.blocking_call import blocking_calls
    from unsuspend_transform.checks.code import Code
    from unsuspend_transform.checks.lock_across_suspension import held_locks
    from unsuspend_transform.checks.redundant_suspend import redundant_modifiers
    from unsuspend_transform.checks.resumed_twice import second_resumes
    from unsuspend_transform.checks.stale_read import stale_reads
    from unsuspend_transform.checks.suppression import is_suppressed
    from unsuspend_transform.checks.suspension_in_finally import skipped_cleanups
    from unsuspend_transform.checks.swallowed_cancellation import swallowed_cancellations
    from unsuspend_transform.checks.weak_reference_held import held_referents

    checks = [stale_reads, held_referents, held_locks, second_resumes, redundant_modifiers]
    # Nothing cancels a test, which expects exceptions and waits for real time on purpose.
    if not (
        function.symbol
        and any(map(function.symbol.annotation, ("Test", "ParameterizedTest", "RepeatedTest")))
    ):
        checks += [swallowed_cancellations, skipped_cleanups, blocking_calls]
    code = Code(function, file)
    if file.is_lowered or any(each.problem == "syntax" for each in code.unresolved):
        return []
    return [found for check in checks for found in check(code) if not is_suppressed(found, file.tree)]
