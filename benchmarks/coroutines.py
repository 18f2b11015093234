"""Many coroutines that each wait three times, beside asyncio, as whole processes."""

import sys
import tempfile
from pathlib import Path

from harness import measure, print_comparison, unsuspend

KOTLIN = """
import kotlinx.coroutines.*

fun main() {
    var finished = 0
    runBlocking {
        repeat(COUNT) {
            launch {
                repeat(3) { delay(1) }
                finished++
            }
        }
    }
    check(finished == COUNT)
}
"""

# The waits are so short that asyncio, which has no virtual clock, never sits idle.
PYTHON = """
import asyncio

finished = 0

async def work():
    global finished
    for _ in range(3):
        await asyncio.sleep(0.001)
    finished += 1

async def main():
    async with asyncio.TaskGroup() as group:
        for _ in range(COUNT):
            group.create_task(work())

asyncio.run(main())
assert finished == COUNT
"""


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "Many.kt")
        for count in (10_000, 100_000):
            program.write_text(KOTLIN.replace("COUNT", str(count)))
            ours = measure(unsuspend("run", program), runs=3)
            theirs = measure([sys.executable, "-c", PYTHON.replace("COUNT", str(count))], runs=3)
            rows.append((f"{count:,} coroutines, three delays each", ours, "asyncio", theirs))
        program.write_text(KOTLIN.replace("COUNT", "1_000_000"))
        million = measure(unsuspend("run", "--timeout", "0", program), runs=1)
    print_comparison(rows)
    print(
        f"\n1,000,000 coroutines: {million}, {million.seconds / ours.seconds:.1f} times the time of 100,000"
    )


if __name__ == "__main__":
    main()
