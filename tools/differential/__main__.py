"""Compare unsuspend with kotlinc and the JVM on generated functions.

    PYTHONPATH=tools python -m differential --seed 1000 --count 200 --shrink 3

oracle.py says how to install the compiler. Exits 1 when any function differs.
"""

import argparse
import sys
from collections.abc import Callable

from differential.comparison import MEASURES, compare
from differential.generator import Case, case
from differential.shrinking import shrink

_CASES_IN_A_FILE = 100


def _differing_in(measure: str) -> Callable[[list[Case]], set[str]]:
    return lambda cases: {name for name, problems in compare([cases]).items() if measure in problems}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0, help="that of the first function; the others count up")
    parser.add_argument("--count", type=int, default=200, help="how many functions")
    parser.add_argument("--depth", type=int, default=3, help="how deeply constructs nest")
    parser.add_argument("--shrink", type=int, default=0, metavar="N", help="shrink the first N that differ")
    args = parser.parse_args()
    cases = [case(args.seed + n, args.depth) for n in range(args.count)]
    found = compare([cases[n : n + _CASES_IN_A_FILE] for n in range(0, len(cases), _CASES_IN_A_FILE)])
    differing = [each for each in cases if found.get(each.name)]
    for n, each in enumerate(differing):
        measure = next(name for name in MEASURES if name in found[each.name])
        print(f"{each.name} differs in {', '.join(found[each.name])}")
        if n < args.shrink:
            small = shrink(each, _differing_in(measure))
            print(f"{small.text}\n{compare([[small]])[small.name][measure]}\n")
    print(f"{len(found)} functions compared, {len(cases) - len(found)} rejected by kotlinc or the JVM")
    print(", ".join(f"{name} {sum(name not in each for each in found.values())}" for name in MEASURES))
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
