"""Makes the performance table."""

from pathlib import Path

import h5py

from optscape.core.arrays import State
from optscape.core.problem import Suite
from optscape.core.table import Performance
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class Tabulate(Stage):
    """Stores what each option costs on each problem, from the solvers' runs or from files."""

    rule = "performance"

    performance: Performance
    suite: Suite

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        runs = {solver: load_runs(paths, self.suite) for solver, paths in inputs.items()}
        store.put_table(output, self.performance.table(self.suite, runs).identified(self.suite))


def load_runs(paths: list[Path], suite: Suite) -> list[State]:
    """Return what one solver's jobs measured on each of `suite.parts()`, by the study's function numbers."""
    return [
        {name: part.renumbered(array) for name, array in store.load(path).items()}
        for part, path in zip(suite.parts(), paths, strict=True)
    ]
