"""Runs one solver on the suite in one dimension."""

import h5py

from optscape.core.problem import Suite
from optscape.core.table import Benchmark
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class RunSolver(Stage):
    """Stores what a benchmark measures of one solver's runs."""

    rule = "benchmark"

    benchmark: Benchmark
    suite: Suite
    seed: int

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        store.put(output, self.benchmark.run(self.suite, self.seed))
