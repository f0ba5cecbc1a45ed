"""Learns the portfolio's policy from recorded runs."""

from pathlib import Path

import h5py

from optscape.core.provenance.fingerprint import sha256
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.solve.selection.recording import unpacked
from optscape.solve.selection.training import Learning, train


class Train(Stage):
    """Writes a policy beside its artefact, in the form that `selector=` takes."""

    rule = "train"

    learning: Learning

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        recordings = [recording for path in inputs["recordings"] for recording in unpacked(store.load(path))]
        train(recordings, self.learning).save(path := Path(output.filename).with_name(store.POLICY))
        # Later jobs notice a changed input by its artefact alone.
        store.put(output, {"files": [store.POLICY], "sha256": sha256(path)})
