"""The `--command` of a run, with its warnings and its folders."""

import argparse
import secrets
import sys
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from optscape.solve.engines import Engine
from optscape.solve.minimization import Minimization
from optscape.solve.programs.command import Command, kill_running_calls
from optscape.solve.programs.folders import FolderKeeper, Inputs
from optscape.solve.programs.program import Program
from optscape.solve.programs.readout import Readout
from optscape.solve.result import STOPPED_WORKING, UNFINISHED

MOST_WARNINGS = 5


class Simulator:
    """Holds the function that runs the command, and tidies up as the run goes on."""

    def __init__(self, options: argparse.Namespace, settings: dict[str, Any]) -> None:
        variables, journal = settings["bounds"] if options.space else {}, settings["journal"]
        inputs, root = Inputs(options.template or (), options.copy or ()), None
        if inputs or options.output or options.workdir:
            # Named after the journal, whose lock keeps other runs out of it.
            name = journal.stem if journal else f"optscape-{secrets.token_hex(4)}"
            root = (options.workdir or (journal.parent if journal else Path())).resolve() / f"{name}-calls"
        self._command = Command(options.program, variables, options.timeout, root, inputs, options.output)
        if self._command.placed and (
            unplaced := [name for name in variables if name not in self._command.placed]
        ):
            print(f"warning: neither the command nor a template has {{{'} or {'.join(unplaced)}}}")
        lists = options.value, options.residuals, options.constraint, options.pattern
        values, residuals, limits, patterns = (each or () for each in lists)
        self._readout = Readout(values, residuals, limits, patterns, settings["objectives"])
        # By then the first descent has ended, and several random points have been tried.
        self._most_failures = options.max_failures or min(10 + 2 * len(settings["bounds"]), 30)
        self._keeper = FolderKeeper(root) if root else None
        self._shown: list[str] = []
        self._latest, self._seen = "", 0

    def function(self, engine: Engine) -> Program:
        """The function to minimise, whose calls run on this engine."""
        run = partial(engine, self._command)
        self._program = Program(run, self._readout, self._warn, self._most_failures, self._keeper)
        return self._program

    def watch(self, run: Minimization) -> None:
        """Remove the folders that are no longer needed. Under noise the answer is the latest point."""
        if self._keeper:
            new, self._seen = run.history.evaluations[self._seen :], len(run.history)
            taken_in, best = ([run.space.argument(e.x) for e in each] for each in (new, run.incumbents))
            self._keeper.update(taken_in, best + taken_in[-1:])

    def end_calls(self) -> None:
        """End the calls that are running here. They do not count as failures."""
        self._program.closed.set()
        kill_running_calls()

    def finish(self, result: Any) -> dict[str, Any]:
        """Keep only the answer's folders, and give what the printed result should say of them."""
        if not self._keeper:
            return {}
        several = result.ys.ndim > 1
        over = result.status not in (UNFINISHED, STOPPED_WORKING)
        kept = self._keeper.finish(list(result.x) if several else [result.x], rename=over)
        paths = [folder and str(folder) for folder in kept]
        return {"folder": paths if several else paths[0]}

    def warn_of_the_last_failure(self) -> None:
        """Its cause may explain why the run has ended."""
        if self._latest and self._latest.partition("; see ")[0] not in self._shown:
            print(f"warning: the last call that failed: {self._latest}")

    def _warn(self, cause: str) -> None:
        self._latest, kind = cause, cause.partition("; see ")[0]
        if kind not in self._shown and len(self._shown) < MOST_WARNINGS:
            self._shown.append(kind)
            tqdm.write(f"warning: a call of the command failed: {cause}", sys.stderr)
