"""COCO's reference algorithms for BBOB, from the files that cocopp ships.

They are virtual: for each function, dimension and target they have the least ERT of any algorithm that was
submitted in those years.
"""

from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.problem import ProblemId
from optscape.performance.files.folder import Folder
from optscape.performance.measures import ErrorCurve

REFERENCES = {"best 2009": "best2009-bbob.tar.gz", "best 2009-16": "best09-16-bbob.tar.gz"}
_DIMENSIONS = (2, 3, 5, 10, 20, 40)


def has_references(problem: ProblemId) -> bool:
    """Return whether the reference algorithms ran on this problem."""
    return problem.suite == "bbob" and problem.dimension in _DIMENSIONS


def reference_erts(name: str, problems: Sequence[ProblemId], targets: Floats) -> Floats:
    """Return a reference algorithm's ERT on each problem for each target, or infinity."""
    # Importing cocopp would download its lists of archives.
    path = distribution("cocopp").locate_file(f"cocopp/refalgs/{REFERENCES[name]}")
    folder, erts = Folder.of_archive(Path(str(path))), []
    for problem in problems:
        [file] = (
            n for n in folder.names if n.endswith(f"_f{problem.function:02}_d{problem.dimension:02}.dat")
        )
        curve = ErrorCurve(
            *np.loadtxt(folder.read(file).decode().splitlines(), usecols=(0, 1), comments="%", ndmin=2).T
        )
        # The files have rounded the targets.
        erts.append(curve.hits(targets * (1 + 1e-9), np.inf))
    return np.array(erts)
