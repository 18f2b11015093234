"""`unsuspend ARGS...` as a process that cannot outlive the server, even a killed one."""

import os
import runpy
import threading


def main() -> None:
    # Standard input is a pipe that the server never writes to; the program reads an empty one instead.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()
    runpy.run_module("unsuspend", run_name="__main__")


def _exit_when_closed(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


if __name__ == "__main__":
    main()
