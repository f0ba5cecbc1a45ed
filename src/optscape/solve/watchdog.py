"""A process that ends what a run has started, however the run itself ends.

Each such process inherits an environment variable that marks it, so it is found even if it has left its
process group.
"""

import os
import secrets
import subprocess
import sys
import time
from collections.abc import Container
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

#: Seconds between two looks at the run, and between two lists of its descendants.
POLLING = 0.05
CENSUS = 0.5


class Watchdog:
    """Ends every process that this one starts from now on, as soon as this one has ended."""

    def __init__(self) -> None:
        #: The name of the variable. Its value may name the call that a process belongs to.
        self.marker = f"OPTSCAPE_RUN_{secrets.token_hex(8).upper()}"
        # As a script it imports nothing of optscape, and its own session keeps our signals from it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__, self.marker, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        os.environ[self.marker] = "run"

    def end_call(self, call: str) -> None:
        """End the processes whose variable has this value."""
        assert self._process.stdin is not None
        with suppress(OSError):
            self._process.stdin.write(f"{call}\n".encode())


@cache
def watchdog() -> Watchdog:
    """This process's watchdog, which starts on the first call."""
    return Watchdog()


def _watch(marker: str, pid: int) -> None:
    import psutil

    def marked(calls: Container[str] | None = None) -> list[Any]:
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if (call := process.environ().get(marker)) and (calls is None or call in calls):
                    found += [process, *process.children(recursive=True)]
        return found

    def send(action: str, processes: Any) -> None:
        for process in processes:
            with suppress(psutil.Error):
                getattr(process, action)()

    def listen() -> None:
        for line in os.fdopen(0, "rb", buffering=0):
            ended.append(line.decode().strip())

    ended: list[str] = []
    Thread(target=listen, daemon=True).start()
    descendants, census_at = list[Any](), 0.0
    with suppress(psutil.Error):
        run = psutil.Process(pid)
        while run.is_running() and run.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > census_at:
                # A fork does not show the variable, so it is known only as a descendant.
                descendants, census_at = (
                    run.children(recursive=True) or descendants,
                    time.monotonic() + CENSUS,
                )
                if calls := {ended.pop() for _ in range(len(ended))}:
                    send("kill", marked(calls))
            time.sleep(POLLING)
    left = {*descendants, *marked()} - {psutil.Process()}
    send("terminate", left)  # This lets them remove their temporary files.
    send("kill", psutil.wait_procs(left, timeout=CENSUS)[1] + marked())


if __name__ == "__main__":
    _watch(sys.argv[1], int(sys.argv[2]))
