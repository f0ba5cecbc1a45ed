"""Reads the features that were computed elsewhere."""

import h5py
import numpy as np

from optscape.core.problem import Suite
from optscape.core.representation import StoredFeatures
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class LookUp(Stage):
    """Stores a row of features for each of a suite's cases, as `Represent` does for a probe."""

    rule = "represent"

    representation: StoredFeatures
    suite: Suite

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        rows, values, names = self.representation.look_up(self.suite)
        output.attrs["mark_names"] = ()
        store.put(output, {"rows": rows, "values": values, "columns": np.array(names, dtype=str)})
