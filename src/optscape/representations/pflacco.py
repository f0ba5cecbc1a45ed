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

INTERPRETER = "OPTSCAPE_PYTHON_PFLACCO"


class Pflacco(Representation):
    """pflacco 1.2.2's values for the 61 features, for each objective. A set that raises gives NaN."""

    environment: ClassVar[str | None] = "pflacco"

    #: Whether x is first scaled to the unit box and y to [0, 1].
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
    """`features` (B, m, 61) and CPU `seconds` (B, m) for x (B, n, D) and y (m, B, n), from one process.

    The tour of the `ic` set starts at row `tour_start`, or else where a fixed seed puts it.
    """
    start = -1 if tour_start is None else tour_start
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    with tempfile.TemporaryDirectory() as folder:
        question, answer = Path(folder, "question.npz"), Path(folder, "answer.npz")
        np.savez(question, x=x, y=y, names=NAMES, tour_start=start)
        # -I keeps this folder off the worker's path, where this very file would pass for pflacco.
        command: list[str | Path] = [python, "-I", pflacco_worker.__file__, question, answer]
        done = subprocess.run(command, env=os.environ | one_thread, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"pflacco failed under {python} (exit {done.returncode}):\n{done.stderr}")
        with np.load(answer) as arrays:
            return dict(arrays)
