"""Kotlin's standard library and the everyday JDK. Importing this registers their externals."""

from unsuspend_runtime.lang import (  # noqa: F401
    big_numbers,
    collections,
    console,
    dates,
    duration,
    formatting,
    number_text,
    queues,
    randomness,
    ranges,
    regex,
    result,
    sequences,
    stack_traces,
    string_builder,
    values,
)


def reset(seed: int = 0) -> None:
    """Forget what an earlier run in this process left behind. `seed` starts the unseeded `Random`."""
    values.IDENTITY_HASHES.clear()
    randomness.DefaultRandom.instance.seed(seed)
