"""Probes the cases of one request."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import h5py

from optscape.core.batches import merged
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Part, Suite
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
    #: What the study adds to the suite's function numbers, as in `Part`.
    offset: int = 0

    def batches(self) -> Iterator[Batch]:
        """Probe every case, and yield the rows in large batches."""
        problem = lru_cache(maxsize=1)(self.suite.instantiate)
        cases = progress(map(Case._make, listed := self.request.cases().tolist()), "probing", len(listed))
        observed = (self.probe.observe(problem(*case[:3]), case, self.seed) for case in cases)
        renumbered = Part("", self.offset, self.suite).renumbered
        for batch in merged(batch for batches in observed for batch in batches):
            yield replace(batch, rows=renumbered(batch.rows))

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        output.attrs["mark_names"] = self.probe.mark_names()
        for batch in self.batches():
            append_batch(output, batch)
