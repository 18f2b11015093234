"""Mutates shelf.jar and reads each mutant, under caps on time and memory: fuzz_reader.py SEED COUNT"""

import random
import resource
import sys
import tempfile
import zipfile
from pathlib import Path

from unsuspend_transform.jars.archive import Archive
from unsuspend_transform.jars.declarations import declaration
from unsuspend_transform.semantics.compiled import stub_key

SHELF = Path(__file__).with_name("shelf.jar")


def mutated(data, chance):
    changed = bytearray(data)
    # Half of the time, aim at the text of the Kotlin metadata, which starts with an encoded NUL.
    start = max(data.find(b"\xc0\x80"), 0) if chance.random() < 0.5 else 0
    for _ in range(chance.choice((1, 1, 2, 8))):
        at = min(start + chance.randrange(500 if start else len(data)), len(changed))
        size = chance.choice((1, 1, 1, 2, 4))
        pool = chance.choice((range(256), range(1, 64), (0, 0x7F, 0xFF), b"<>;:[LT(.$/*?"))
        changed[at : at + size + (chance.random() < 0.1)] = chance.choices(pool, k=size)
    return bytes(changed)


def write_mutant(path, entries, chance):
    if chance.random() < 0.15:
        path.write_bytes(mutated(SHELF.read_bytes(), chance))
        return
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, mutated(data, chance) if chance.random() < 0.3 else data)


def problems_in(path):
    with Archive(str(path)) as archive:
        for package, contents in archive.contents().items():
            for stubs in archive.package(package, *contents).values():
                for stub in stubs:
                    declaration(stub)
                    for each in (stub, *stub.get("members", ())):
                        stub_key(each)
    return len(archive.problems)


def main(seed, count):
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20 + count // 10, 20 + count // 10))
    with zipfile.ZipFile(SHELF) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    chance, reported = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(count):
            write_mutant(path := Path(folder, "mutant.jar"), entries, chance)
            reported += problems_in(path)
    print(reported)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
