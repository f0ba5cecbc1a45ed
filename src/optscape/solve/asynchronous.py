"""A run that hands out a point whenever a worker is free."""

from functools import cached_property
from typing import Any

from optscape.solve.minimization import Minimization
from optscape.solve.proposer import Request


class AsynchronousRun(Minimization):
    """Takes in one answer at a time, so the seed and the order of the answers decide the run.

    A journal keeps that order. A run that resumes is therefore in the very state in which it stopped, and
    begins with the calls that were cut off.
    """

    def startable(self) -> list[Request]:
        """The requests for the workers that are free. If there are none and none is out, the run is over."""
        if self._replay is not None:
            return self._fill_free_workers()
        self._begin_replay()
        self._fill_free_workers()
        for recorded in self.journal.recorded.evaluations if self.journal else ():
            key = recorded.x.tobytes()
            if not (request := next((each for each in self._out if each.x.tobytes() == key), None)):
                break
            self._out.remove(request)
            self._replayed(request)
            self.commit()
            self._fill_free_workers()
        self._end_replay()
        # Whatever the journal holds off this path has been paid for, and comes out of the same budget.
        del self._out[max(0, len(self._out) + min(0, self.left)) :]
        return [*self._out]

    def answer(self, request: Request, returned: Any) -> None:
        self._out.remove(request)
        super().answer(request, returned)

    @cached_property
    def _out(self) -> list[Request]:
        return []

    @cached_property
    def _waiting(self) -> list[Request]:
        """The requests that have been taken, but must wait until no other call is running."""
        return []

    def _fill_free_workers(self) -> list[Request]:
        out, waiting = self._out, self._waiting
        if not waiting and len(out) < self.workers and not any(each.alone for each in out):
            waiting += self._next_round(self.workers - len(out), synchronous=True)
        if out and any(each.alone for each in waiting):
            return []
        starting, waiting[:] = [*waiting], []
        out += starting
        return starting
