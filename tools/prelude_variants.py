#!/usr/bin/env python3
"""Write the prelude's functions for arrays, sequences, strings and maps, from those for collections.

Kotlin declares `map`, `first` and a hundred others again for each such receiver. Here each is written
once, and this copies it with the receiver replaced. Run it after editing prelude/kotlin/collections/.
"""

import re
from dataclasses import dataclass
from pathlib import Path

KOTLIN = Path(__file__).parent.parent / "transform/unsuspend_transform/prelude/kotlin"
OUTPUT = KOTLIN / "variants"
WALKING = ("Searching", "Transforming", "Grouping", "Aggregating")
NUMBERS = ("Int", "Long", "Double", "Float", "Short", "Byte")

# A declaration starts at the margin, with any annotations on the line above, and runs to the next one.
DECLARATION = re.compile(r"^(?:(?:@\w+ ?)+\n)?[@a-z].*\n(?:[ })].*\n)*", re.MULTILINE)
HEAD = re.compile(
    r"\b(?:fun|val) (?:<(?P<generics>.*?)> )?"
    r"(?P<receiver>(?P<kind>Iterable|List|MutableList|Collection|Array)<(?:out )?(?P<element>[^(]*?)>)"
    r"\.(?P<name>\w+)"
)

EVERYDAY = """all any asSequence count filter first firstOrNull fold forEach forEachIndexed getOrNull indices
    isNotEmpty joinToString lastIndex map mapIndexed none sumOf toList toMutableList withIndex"""
ARRAY_ONLY = """asList contentEquals contentHashCode contentToString copyInto copyOf copyOfRange fill isEmpty
    plus sliceArray"""
ELEMENTWISE = """asIterable associate associateBy associateWith elementAt find flatMap foldIndexed getOrElse
    groupBy indexOfFirst indexOfLast last lastOrNull max maxOf maxOrNull min minOf minOrNull random reduce
    single toSet toMutableSet"""
FOR_PRIMITIVES = f"{EVERYDAY} {ARRAY_ONLY} contains drop indexOf last sum take"
FOR_COMMON_PRIMITIVES = f"""{FOR_PRIMITIVES} {ELEMENTWISE} average binarySearch component1 component2
    component3 distinct dropLast onEach partition reverse reversed reversedArray slice sort
    sortDescending sorted sortedArray sortedDescending takeLast zip"""
FOR_STRINGS = f"""{EVERYDAY} {ELEMENTWISE} findLast foldRight groupingBy mapNotNull maxBy maxByOrNull minBy
    minByOrNull singleOrNull toCollection toHashSet toSortedSet"""
FOR_MAPS = "all any count firstNotNullOfOrNull flatMap forEach map mapNotNull none"


@dataclass(frozen=True)
class Variant:
    file: str
    receiver: str  # `{}` stands for the element type, where the receiver is generic.
    noun: str  # What exception messages call it.
    sources: tuple[str, ...]
    element: str | None = None
    names: str | None = None  # All of them, if None.
    skipped: str = ""  # Written by hand for this receiver, or absent from Kotlin.
    package: str = "collections"
    generics: tuple[str, ...] = ()


def primitive_array(element: str, names: str) -> Variant:
    sources = (*WALKING, "Indexing", "Arrays")
    return Variant(f"{element}Array", f"{element}Array", "Array", sources, element, names)


VARIANTS = [
    *(Variant(f"Array{name}", "Array<out {}>", "Array", (name,)) for name in (*WALKING, "Indexing")),
    *(primitive_array(name, FOR_COMMON_PRIMITIVES) for name in ("Int", "Long", "Double", "Char")),
    *(primitive_array(name, FOR_PRIMITIVES) for name in ("Float", "Short", "Byte", "Boolean")),
    Variant(
        "Sequence",
        "Sequence<{}>",
        "Sequence",
        WALKING,
        package="sequences",
        skipped="""asSequence distinct distinctBy drop dropWhile filter filterIndexed filterIsInstance
            filterNot filterNotNull flatMap flatMapIndexed map mapIndexed mapIndexedNotNull mapNotNull
            reversed runningFold runningReduce scan sorted sortedBy sortedByDescending sortedDescending
            sortedWith take takeWhile withIndex zip""",
    ),
    Variant(
        "CharSequence",
        "CharSequence",
        "Char sequence",
        (*WALKING, "Indexing"),
        "Char",
        FOR_STRINGS,
        skipped="filter filterTo isNotEmpty joinToString",
        package="text",
    ),
    Variant("Map", "Map<out K, V>", "Map", WALKING, "Map.Entry<K, V>", FOR_MAPS, generics=("K", "V")),
]


def render(variant: Variant) -> str:
    texts = (KOTLIN.joinpath("collections", f"{name}.kt").read_text() for name in variant.sources)
    heads = [head for text in texts for part in DECLARATION.findall(text) if (head := HEAD.search(part))]
    chosen = [head for head in heads if applies(head, variant)]
    if variant.names is not None:
        wanted = set(variant.names.split())
        # `map` is written in terms of `mapTo`, which must come along.
        for _ in range(2):
            bodies = "".join(head.string for head in chosen if head["name"] in wanted)
            wanted |= set(re.findall(r"\b(\w+To|forEach\w*)[( ]", bodies))
        chosen = [head for head in chosen if head["name"] in wanted]
    body = "".join(specialise(head, variant) for head in chosen)
    imports = "import kotlin.random.Random\n\n" if "Random" in body else ""
    notice = "// Written by tools/prelude_variants.py. Edit the functions in ../collections instead.\n"
    return f"{notice}package kotlin.{variant.package}\n\n{imports}{body}"


def applies(head: re.Match[str], variant: Variant) -> bool:
    if head["name"] in variant.skipped.split() or "destination: M): M" in head.string:
        return False
    if variant.element is None:
        return True
    if variant.generics and "->" not in head.string:
        return False
    if "T : Number" in head.string:
        return variant.element in NUMBERS
    if head["kind"] == "Array":
        return head["element"] == "T"
    return head["element"] in ("T", variant.element) or head["name"] == "indices"


def specialise(head: re.Match[str], variant: Variant) -> str:
    receiver = variant.receiver.format(head["element"]).replace("<out *>", "<*>")
    if head["kind"] == "MutableList":
        receiver = receiver.replace("out ", "")
    generics = re.split(r", (?![^<]*>)", head["generics"]) if head["generics"] else []
    before, after = head.string[: head.start() + len("fun ")], head.string[head.end("receiver") :]
    if variant.element is not None:
        generics = [*variant.generics, *(each for each in generics if each[0] not in "ST")]
    text = f"{before}{'<' + ', '.join(generics) + '> ' if generics else ''}{receiver}{after}"
    if variant.element is not None:
        if head["kind"] == "Array":
            text = re.sub(r"\bArray<(out )?T\??>", receiver, text)
        text = re.sub(r"\b[ST]\b", variant.element, text)
    if variant.package == "text":
        text = re.sub(r"\bsize\b", "length", text).replace("no element", "no character")
    return text.replace('"Collection ', f'"{variant.noun} ').replace(
        " collection ", f" {variant.noun.lower()} "
    )


def generated_files() -> dict[Path, str]:
    return {OUTPUT / f"{variant.file}.kt": render(variant) for variant in VARIANTS}


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    for path, content in generated_files().items():
        path.write_text(content)
