"""Applies a representation to every row of a probe."""

import os
from functools import partial

import h5py
import numpy as np

from optscape.core.progress import progress
from optscape.core.representation import PretrainedRepresentation, Representation
from optscape.pipeline import store
from optscape.pipeline.stages.probe import RunProbe
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.pipeline.store.row_files import RowFile, append


class Represent(Stage):
    """Stores an array for each row of a probe."""

    rule = "represent"

    representation: Representation
    #: A probe that is not stored runs within this job.
    probing: RunProbe | None = None

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        representation, transform = self.representation, self.representation.transform
        for path in inputs.get("environment", ()):
            with store.reading(path) as file:
                python = path.absolute().parent / file.attrs["python"]
            os.environ[f"OPTSCAPE_PYTHON_{representation.environment}".upper()] = str(python)
        if isinstance(representation, PretrainedRepresentation):
            transform = partial(representation.apply, store.load(inputs["pretrain"][0]))
        if self.probing:
            batches, output.attrs["mark_names"] = self.probing.batches(), self.probing.probe.mark_names()
        else:
            probed = RowFile(inputs["probe"][0])
            batches = iter(progress(probed.batches(np.arange(len(probed.rows))), "batches"))
            output.attrs["mark_names"] = probed.mark_names
        for batch in batches:
            append(output, {"rows": batch.rows, "marks": batch.marks, "values": transform(batch)})
        store.put(output, {"columns": np.array(representation.columns(batch.y.shape[2]) or (), dtype=str)})
