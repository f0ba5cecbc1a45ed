"""Builds the Python environment of a library that cannot share ours."""

from pathlib import Path

import h5py

from optscape.core.bundle import BUNDLE
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.representations import environments


class BuildEnvironment(Stage):
    """Builds the environment that envs/<name>.txt lists, and stores the path of its interpreter."""

    rule = "environment"

    name: str

    def files(self) -> tuple[Path, ...]:
        return (BUNDLE / "envs" / f"{self.name}.txt",)

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        folder = Path(output.filename).absolute().parent
        output.attrs["python"] = str(environments.build(self.name, folder / "venv").relative_to(folder))
