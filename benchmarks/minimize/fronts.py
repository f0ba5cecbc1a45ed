"""Problems with two to four objectives, from bbob-biobj and pymoo, for development and for the test."""

from typing import Any, ClassVar

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem
from optscape.problems.bbob_biobj import BiobjProblem
from optscape.problems.fixed import FixedDimensions

#: For each problem: its dimension, and its function in bbob-biobj or the arguments of pymoo's problem.
Table = dict[str, tuple[int, int | dict[str, int]]]


def _biobj(*pairs: tuple[int, int]) -> Table:
    return {f"biobj_f{function}": (dimension, function) for function, dimension in pairs}


DEVELOPMENT = _biobj((2, 5), (7, 2), (13, 10), (21, 5), (31, 5), (36, 10), (44, 2), (50, 5)) | {
    "osy": (6, {}),
    "tnk": (2, {}),
    "kursawe": (3, {}),
    "zdt3": (10, {"n_var": 10}),
    "dtlz2": (6, {"n_var": 6, "n_obj": 3}),
    "c2dtlz2": (6, {"n_var": 6, "n_obj": 4}),
}
TEST = _biobj(*zip(range(1, 56, 5), (10, 5, 2, 5, 10, 2, 5, 10, 5, 2, 10), strict=True))
TEST = {name: row for name, row in TEST.items() if name not in DEVELOPMENT} | _biobj(
    (9, 10), (19, 5), (28, 10), (54, 5)
)
TEST |= {
    "welded_beam": (4, {}),
    "truss2d": (3, {}),
    "carside": (7, {}),
    "bnh": (2, {}),
    "srn": (2, {}),
    "ctp2": (2, {}),
    "wfg4": (8, {"n_var": 8, "n_obj": 3}),
    "dtlz7": (8, {"n_var": 8, "n_obj": 4}),
}


class PymooProblem(OutcomeProblem):
    """One of pymoo's problems, with its constraints."""

    def __init__(self, name: str, **arguments: int) -> None:
        from pymoo.problems import get_problem

        self._problem = problem = get_problem(name, **arguments)
        self.objectives, self.bounds = problem.n_obj, np.column_stack([problem.xl, problem.xu]).astype(float)

    def outcome(self, x: Floats) -> Outcome:
        found: dict[str, Any] = {}
        with np.errstate(all="ignore"):
            self._problem._evaluate(x[None], found)  # Its public method takes ten times as long.
        return Outcome(np.ravel(found["F"]), np.ravel(found["G"]) if "G" in found else None)


class _Fronts(FixedDimensions):
    objectives = 2
    table: ClassVar[Table]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.names, cls.sizes = tuple(cls.table), {k: row[0] for k, row in enumerate(cls.table.values(), 1)}

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        source = self.table[name := self.names[function - 1]][1]
        return (
            BiobjProblem(source, dimension, instance)
            if isinstance(source, int)
            else PymooProblem(name, **source)
        )


class FrontsDevelopment(_Fronts):
    """The problems on which `pareto` was developed."""

    table = DEVELOPMENT


class FrontsTest(_Fronts):
    """Other problems, with pymoo's engineering designs among them."""

    table = TEST
