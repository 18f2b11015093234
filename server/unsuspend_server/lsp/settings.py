"""The `unsuspend` section of the editor's settings."""


class Settings:
    """Every setting is a switch that is on until the user sets it to false."""

    def __init__(self, section: object = None) -> None:
        self._off = frozenset(_switched_off(section, ""))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self._off == other._off

    def enabled(self, name: str) -> bool:
        """`lenses.labels` is also off when all of `lenses` is."""
        return name not in self._off and name.partition(".")[0] not in self._off


def _switched_off(value: object, name: str) -> list[str]:
    if isinstance(value, dict):
        return [off for key, inner in value.items() for off in _switched_off(inner, f"{name}.{key}")]
    return [name.removeprefix(".")] if value is False else []
