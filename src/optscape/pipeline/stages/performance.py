"""Makes the performance table."""

import h5py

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
        runs = {solver: [store.load(path) for path in paths] for solver, paths in inputs.items()}
        store.put_table(output, self.performance.table(self.suite, runs).identified(self.suite))
