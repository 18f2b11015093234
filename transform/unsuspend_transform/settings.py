"""The compiler settings that change what kotlinc saves at a suspension point."""

from typing import NamedTuple


class Settings(NamedTuple):
    kotlin_version: tuple[int, int] = (2, 3)
    jvm_target: int = 8

    @property
    def saves_only_live_values(self) -> bool:
        """Kotlin 2.2 began to save all that is in scope, for the debugger's sake."""
        return self.kotlin_version < (2, 2)

    @property
    def saves_this(self) -> bool:
        """Kotlin 2.1 began to read `this` from the continuation's `this$0`."""
        return self.kotlin_version < (2, 1)

    @property
    def uses_string_builder(self) -> bool:
        """From Java 9 on, strings are joined by one `invokedynamic` instruction."""
        return self.jvm_target < 9


DEFAULT_SETTINGS = Settings()
