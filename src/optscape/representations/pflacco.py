"""The ELA features as pflacco itself computes them, in its own environment."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import ClassVar

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.representations import pflacco_worker
from optscape.representations.ela.names import NAMES, column_names
from optscape.representations.scaling import points_and_objectives

#: The environment variable that names the Python interpreter of pflacco's environment.
INTERPRETER = "OPTSCAPE_PYTHON_PFLACCO"


class Pflacco(Representation):
    """The 61 ELA features of each objective, computed by pflacco 1.2.2.

    A feature set that pflacco refuses to compute is NaN.

    Parameters
    ----------
    scaled : bool
        Whether x is first scaled to the unit cube, and y to [0, 1].
    """

    environment: ClassVar[str | None] = "pflacco"

    scaled: bool = True

    def transform(self, batch: Batch) -> Floats:
        python = os.environ.get(INTERPRETER, "")
        if not Path(python).is_file():
            raise InputError(
                f"pflacco runs in its own environment, but {INTERPRETER}={python!r} names no interpreter. "
                "`optscape run` sets it; elsewhere, point it at a Python 3.11 with pflacco 1.2.2"
            )
        found = run_pflacco(Path(python), *points_and_objectives(batch, self.scaled))["features"]
        return np.where(np.isinf(found), np.nan, found).reshape(len(found), -1)

    def columns(self, objectives: int = 1) -> tuple[str, ...]:
        return column_names(objectives)


def run_pflacco(python: Path, x: Floats, y: Floats, tour_start: int | None = None) -> dict[str, Floats]:
    """Compute the features of x (B, n, D) and y (m, B, n) in one subprocess.

    The result holds `features` (B, m, 61) and CPU `seconds` (B, m). The tour of the `ic` set starts at row
    `tour_start`, or else at a row drawn with a fixed seed.
    """
    start = -1 if tour_start is None else tour_start
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    with tempfile.TemporaryDirectory() as folder:
        input_file, output_file = Path(folder, "input.npz"), Path(folder, "output.npz")
        np.savez(input_file, x=x, y=y, names=NAMES, tour_start=start)
        # -I keeps this folder off the worker's path, where this module would shadow pflacco.
        command: list[str | Path] = [python, "-I", pflacco_worker.__file__, input_file, output_file]
        done = subprocess.run(command, env=os.environ | one_thread, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"pflacco failed under {python} (exit {done.returncode}):\n{done.stderr}")
        with np.load(output_file) as arrays:
            return dict(arrays)
