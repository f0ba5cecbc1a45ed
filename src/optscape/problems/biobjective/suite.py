"""The bi-objective suite: ZDT and DTLZ from pymoo, MMF, and pairs of BBOB functions."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import BestKnown, BiobjectiveProblem, Problem, Suite
from optscape.problems.bbob import BbobProblem
from optscape.problems.biobjective.mmf import MMF, MmfProblem

#: Functions 46, 47 and 50 of COCO's bbob-biobj suite.
PAIRS = {"BiObjBBOB1": (15, 15), "BiObjBBOB2": (15, 17), "BiObjBBOB3": (17, 17)}
NAMES = (*(f"ZDT{i}" for i in (1, 2, 3, 4, 6)), *(f"DTLZ{i}" for i in range(1, 8)), *MMF, *PAIRS)

_SMOOF_INSTANCES = (3, 4)
Instance = Annotated[int, Field(ge=1, le=200_000)]


class PymooProblem(BiobjectiveProblem):
    """A ZDT or DTLZ function of two variables, computed by pymoo."""

    def __init__(self, name: str) -> None:
        from pymoo.problems import get_problem

        self._problem = get_problem(name.lower(), n_var=2, **{"n_obj": 2} if name.startswith("DTLZ") else {})
        # These are smoof's bounds. For the second variable of ZDT4, pymoo's are [-5, 5].
        self.bounds = np.tile([0.0, 1.0], (2, 1))

    def evaluate(self, x: Floats) -> Floats:
        values: dict[str, Floats] = {}
        # The checks in pymoo's public `evaluate` would double the time of a small batch.
        self._problem._evaluate(x, values)
        return values["F"]


class BbobPair(BiobjectiveProblem):
    """Two BBOB functions in 2-D, one for each objective."""

    def __init__(self, functions: tuple[int, int], instances: tuple[int, int]) -> None:
        self._parts = [BbobProblem(f, 2, instance) for f, instance in zip(functions, instances, strict=True)]
        self.bounds = self._parts[0].bounds

    def evaluate(self, x: Floats) -> Floats:
        return np.column_stack([part.evaluate(x) for part in self._parts])


class Biobjective(Suite):
    """The 33 problems with two variables and two objectives, `suite=biobjective`.

    Parameters
    ----------
    functions : int, str or list of them
        Numbers from 1 to 33, or names such as "ZDT1". The default is all of them.
    bbob_instances : pair of int
        The instances of the two BBOB functions in a pair. The default is smoof's, and COCO's own first
        pair is (2, 4).
    best_known : dict, optional
        For a problem's name, the two coordinates of its reference point and the best known hypervolume.

    Examples
    --------
    >>> Biobjective().problem(function="ZDT1", dimension=2)([0.25, 0])
    array([0.25, 0.5 ])
    """

    benchmark_name = "biobjective"
    objectives = 2
    names = NAMES
    group_names = ("ZDT", "DTLZ", "MMF", "BiBBOB")
    group_starts = tuple(NAMES.index(first) + 1 for first in ("ZDT1", "DTLZ1", "MMF1", "BiObjBBOB1"))
    # With two objectives, DTLZ2 and DTLZ5 are the same function.
    twins = ((NAMES.index("DTLZ2") + 1, NAMES.index("DTLZ5") + 1),)

    functions: SetOf[Annotated[int, Field(ge=1, le=len(NAMES))]] = tuple(range(1, len(NAMES) + 1))
    dimensions: SetOf[Literal[2]] = (2,)
    instances: SetOf[Literal[1]] = (1,)
    bbob_instances: tuple[Instance, Instance] = _SMOOF_INSTANCES
    best_known: dict[str, tuple[float, float, Annotated[float, Field(gt=0)]]] | None = None

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        name = NAMES[function - 1]
        known = (self.best_known or {}).get(name)
        problem: BiobjectiveProblem
        if name in PAIRS:
            problem = BbobPair(PAIRS[name], self.bbob_instances)
            known = known if self.bbob_instances == _SMOOF_INSTANCES else None
        else:
            problem = MmfProblem(name) if name in MMF else PymooProblem(name)
        problem.best_known = BestKnown(known[:2], known[2]) if known else None
        return problem
