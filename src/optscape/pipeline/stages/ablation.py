"""Benchmarks a portfolio with a policy that the study itself has trained."""

import h5py

from optscape.performance.benchmark.runs import TraceRuns
from optscape.pipeline import store
from optscape.pipeline.stages.benchmark import RunSolver
from optscape.pipeline.store.job import Artefacts


class RunWithPolicy(RunSolver):
    """Stores the traces of a portfolio whose selector is its input's policy."""

    benchmark: TraceRuns

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        portfolio = self.benchmark.optimizer.replace(
            selector=str(inputs["policy"][0].with_name(store.POLICY))
        )
        store.put(output, self.benchmark.replace(optimizer=portfolio).run(self.suite, self.seed))
