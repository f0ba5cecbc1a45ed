"""An outside program as a function."""

import math
import os
import secrets
import shlex
import signal
import subprocess
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.solve.program_output import NoValue, OutputReader
from optscape.solve.watchdog import watchdog

#: How many bytes are read from the end of a program's output.
TAIL = 2**20


class Command:
    """Starts a program for each point, without a shell, and reads the value from its output.

    The point is one line on the program's standard input. A failed call gives NaN. Whatever a call has
    started ends with it.

    Parameters
    ----------
    line : str
        The program and its arguments, quoted as for a shell.
    timeout : float or None
        A call that takes more seconds than this is a failure.
    on_failure : callable
        Gets the cause of each failure.
    value_name : str, optional
        As in `OutputReader`.
    most_failures : float
        It is an error if so many calls fail before any has given a value.
    """

    def __init__(
        self,
        line: str,
        timeout: float | None,
        on_failure: Callable[[str], None],
        value_name: str | None = None,
        most_failures: float = math.inf,
    ) -> None:
        try:
            self.words = shlex.split(line)
        except ValueError as error:
            raise InputError(f"--command: {error}") from None
        if not self.words:
            raise InputError("--command is empty")
        self._timeout, self._on_failure, self._reader = timeout, on_failure, OutputReader(value_name)
        self._failures, self._most_failures = 0, most_failures
        self._watchdog = watchdog()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    def __call__(self, x: Floats) -> float:
        # Files, since a pipe stays open for as long as any child of the program lives.
        with TemporaryFile() as point, TemporaryFile() as output, TemporaryFile() as errors:
            point.write(f"{' '.join(map(repr, x.tolist()))}\n".encode())
            point.seek(0)
            try:
                if status := self._run(point, output, errors):
                    last_line = _tail(errors).strip().rpartition("\n")[2].strip()
                    raise NoValue(f"its exit status was {status}: {last_line}".removesuffix(": "))
                value = self._reader.read(_tail(output), x.tolist())
            except NoValue as failure:
                return self._failed(str(failure))
        if math.isnan(value) and self._most_failures < math.inf:
            return self._failed("it printed NaN")
        self._most_failures = math.inf
        return value

    def close(self) -> None:
        """End the calls that are running. They do not count as failures."""
        self._closed = True
        for process in list(self._running):
            process.kill()

    def _run(self, point: IO[bytes], output: IO[bytes], errors: IO[bytes]) -> int:
        call = secrets.token_hex(8)
        try:
            process = subprocess.Popen(
                self.words,
                stdin=point,
                stdout=output,
                stderr=errors,
                env=os.environ | {self._watchdog.marker: call},
                process_group=0,
            )
        except OSError as error:
            raise InputError(f"cannot run {self.words[0]}: {error.strerror}") from None
        self._running.add(process)
        try:
            return process.wait(0 if self._closed else self._timeout)
        except subprocess.TimeoutExpired:
            raise NoValue(f"it took more than {self._timeout or 0:g} s") from None
        finally:
            self._running.discard(process)
            with suppress(OSError, AttributeError):  # The group may be gone, and Windows has none.
                os.killpg(process.pid, signal.SIGKILL)
            if process.poll() is None:
                process.kill()
            self._watchdog.end_call(call)
            process.wait()

    def _failed(self, cause: str) -> float:
        if self._closed:
            raise CancelledError
        self._failures += 1
        if self._failures >= self._most_failures:
            raise InputError(
                f"all {self._failures} calls of the command failed, the last because {cause}. If it works "
                "only in a small part of the box, pass such a point as --x0, or raise --max-failures"
            )
        self._on_failure(cause)
        return math.nan


def _tail(file: IO[bytes]) -> str:
    file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL))
    return file.read().decode(errors="replace")
