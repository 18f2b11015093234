"""From a small source file to its state machines, and to its output, beside kotlinc and the JVM."""

import tempfile
from pathlib import Path

from harness import ROOT, java, kotlinc, measure, print_comparison, unsuspend

SOURCE = ROOT / "examples/Shop.kt"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        compiling = measure(kotlinc(SOURCE, Path(folder)), runs=3)
        running = measure(java(Path(folder), "ShopKt"), runs=3)
    print_comparison(
        [
            ("lower", measure(unsuspend("lower", SOURCE)), "kotlinc", compiling),
            ("run", measure(unsuspend("run", SOURCE)), "kotlinc + java", compiling.then(running)),
            # The JVM waits out each `delay`, and so does this run.
            (
                "run --real-time",
                measure(unsuspend("run", "--real-time", SOURCE)),
                "kotlinc + java",
                compiling.then(running),
            ),
        ]
    )


if __name__ == "__main__":
    main()
