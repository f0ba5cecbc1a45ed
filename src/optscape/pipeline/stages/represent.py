"""Applies a representation to every row of a probe."""

import os

import h5py
import numpy as np

from optscape.core.progress import progress
from optscape.core.representation import Representation
from optscape.pipeline import store
from optscape.pipeline.job import Inputs, Stage
from optscape.pipeline.row_files import RowFile, append
from optscape.pipeline.stages.probe import RunProbe


class Represent(Stage):
    rule = "represent"

    representation: Representation
    #: A probe that is not stored runs within this job.
    probing: RunProbe | None = None

    def run(self, inputs: Inputs, output: h5py.File) -> None:
        for path in inputs.get("environment", ()):
            with store.reading(path) as file:
                python = path.absolute().parent / file.attrs["python"]
            os.environ[f"OPTSCAPE_PYTHON_{self.representation.environment}".upper()] = str(python)
        if self.probing:
            batches, marks = self.probing.batches(), self.probing.probe.mark_names()
        else:
            probed = RowFile(inputs["probe"][0])
            batches, marks = (
                iter(progress(probed.batches(np.arange(len(probed.rows))), "batches")),
                probed.mark_names,
            )
        output.attrs["mark_names"] = marks
        store.put(output, {"columns": np.array(self.representation.columns() or (), dtype=str)})
        for batch in batches:
            append(
                output,
                {"rows": batch.rows, "marks": batch.marks, "values": self.representation.transform(batch)},
            )
