"""Probes the cases of one request."""

from collections.abc import Iterator
from functools import lru_cache

import h5py

from optscape.core.batches import merged
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Suite
from optscape.core.progress import progress
from optscape.core.rows import Case, Request
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.pipeline.store.row_files import append_batch


class RunProbe(Stage):
    """Stores the points and values that a probe sees of each case."""

    rule = "probe"

    probe: Probe
    suite: Suite
    request: Request
    seed: int

    def batches(self) -> Iterator[Batch]:
        """Probe every case, and yield the rows in large batches."""
        problem = lru_cache(maxsize=1)(self.suite.instantiate)
        cases = progress(map(Case._make, listed := self.request.cases().tolist()), "probing", len(listed))
        observed = (self.probe.observe(problem(*case[:3]), case, self.seed) for case in cases)
        return merged(batch for batches in observed for batch in batches)

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        output.attrs["mark_names"] = self.probe.mark_names()
        for batch in self.batches():
            append_batch(output, batch)
