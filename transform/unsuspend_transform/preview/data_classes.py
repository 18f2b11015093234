"""A local data class that is handed its captures is `data` no more, since they would count as content."""

from __future__ import annotations

from unsuspend_transform.preview.text import identifier
from unsuspend_transform.preview.vocabulary import Vocabulary
from unsuspend_transform.semantics.symbols import ClassSymbol


def data_members(words: Vocabulary, symbol: ClassSymbol, captures: list[str]) -> str:
    """What `data` would generate, written out."""
    stored = {identifier(each.name): each for each in symbol.constructors[0].parameters}
    types = {name: words.type(each.type) for name, each in stored.items()}
    own = words.class_name(symbol)
    stars = ", ".join("*" * (len(symbol.type_parameters) + len(symbol.outer_type_parameters)))
    parameters = ", ".join(f"{name}: {type} = this.{name}" for name, type in types.items())
    same = [f"other is {own}" + f"<{stars}>" * bool(stars), *(f"this.{n} == other.{n}" for n in stored)]
    shown = ", ".join(f"{each.name}=${{{name}}}" for name, each in stored.items())
    hashed = ""
    for name in stored:
        hashed = f"({hashed}) * 31 + {name}.hashCode()" if hashed else f"{name}.hashCode()"
    overrides = {
        "equals": f"(other: Any?): Boolean = {' && '.join(same)}",
        "hashCode": f"(): Int = {hashed}",
        "toString": f'(): String = "{symbol.name}({shown})"',
    }
    return "\n".join(
        [
            *(f"operator fun component{n}(): {types[name]} = {name}" for n, name in enumerate(stored, 1)),
            f"fun copy({parameters}) = {own}({', '.join([*captures, *stored])})",
            *(f"override fun {name}{rest}" for name, rest in overrides.items() if name not in symbol.members),
        ]
    )
