"""An outside program as a function that `minimize` can call."""

import math
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from threading import Event
from typing import Any

import numpy as np

from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.solve.programs.command import Finished
from optscape.solve.programs.folders import FolderKeeper, renamed
from optscape.solve.programs.readout import Readout
from optscape.solve.programs.text_output import NoValue


class Program:
    """Has a command run for each point, and reads its output. A failed call gives NaN.

    Parameters
    ----------
    run : callable
        Runs the `Command`, here or on a worker. NaN in place of what it left means that the worker was lost.
    readout : Readout
    on_failure : callable
        Gets the cause of each failure.
    most_failures : float
        It is an error if so many calls fail before any has given a value.
    keeper : FolderKeeper, optional
    """

    def __init__(
        self,
        run: Callable[[Any], Any],
        readout: Readout,
        on_failure: Callable[[str], None],
        most_failures: float = math.inf,
        keeper: FolderKeeper | None = None,
    ) -> None:
        self._run, self._readout, self._on_failure, self._keeper = run, readout, on_failure, keeper
        self._failures, self._most_failures = 0, most_failures
        #: Set this before ending the running calls, which then do not count as failures.
        self.closed = Event()

    def __call__(self, argument: Any) -> Outcome | float:
        if self.closed.is_set():
            raise CancelledError
        finished = self._run(argument)
        output, failure, folder = (
            finished if isinstance(finished, Finished) else ("", "its worker was lost", None)
        )
        values = argument.values() if isinstance(argument, Mapping) else argument.tolist()
        try:
            if failure:
                raise NoValue(failure)
            outcome = self._readout.read(output, [each for each in values if isinstance(each, int | float)])
            if np.isnan(outcome.value + outcome.violation).any():
                raise NoValue("it printed NaN")
        except NoValue as cause:
            if self.closed.is_set():
                raise CancelledError from None
            return self._failed(f"{cause}; see {renamed(folder, 'failed')}" if folder else str(cause))
        except InputError:
            if folder:
                renamed(folder, "failed")
            raise
        self._most_failures = math.inf
        if folder and not np.isfinite(outcome.value + outcome.violation).all():
            renamed(folder, "failed")
        elif folder and self._keeper:
            self._keeper.add(renamed(folder, "done"))
        return outcome

    def _failed(self, cause: str) -> float:
        self._failures += 1
        if self._failures >= self._most_failures:
            raise InputError(
                f"all {self._failures} calls of the command failed, the last because {cause}. If it works "
                "only in a small part of the box, pass such a point as --x0, or raise --max-failures"
            )
        self._on_failure(cause)
        return math.nan
