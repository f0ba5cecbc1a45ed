"""Constrained problems from other libraries: pymoo's G problems, and small CUTEst problems from optiprofiler.

The optima are the lowest values known at a violation of 1e-6. They are those that the sources state, or
what SLSQP found from the stated solution or from three starts, where that differs.

The test problems, which conf/study/constraints.yaml lists, are the even G problems and every fourth CUTEst
problem. The others are for development.
"""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem
from optscape.problems.fixed import FixedDimensions

#: The dimension and the optimum of each. G12 is slow to evaluate, and G20 and G22 lack a feasible optimum.
G = {
    1: (13, -15.0),
    2: (20, -0.8036191041),
    3: (10, -1.0),
    4: (5, -30665.53867),
    5: (4, 5126.498110),
    6: (2, -6961.813876),
    7: (10, 24.30620907),
    8: (2, -0.09582504142),
    9: (7, 680.6300574),
    10: (8, 7049.248022),
    11: (2, 0.75),
    13: (5, 0.05394984070),
    14: (10, -47.76109086),
    15: (3, 961.7151721),
    16: (5, -1.905155259),
    17: (6, 8853.539891),
    18: (9, -0.8660254038),
    19: (15, 32.65559295),
    21: (7, 193.7869253),
    23: (9, -400.0),
    24: (2, -5.508013272),
}

#: Drawn at random from those with 3 to 15 variables that take under a millisecond and repeat no G problem.
CUTEST = {
    "HS48": (5, 0.0),
    "PENTAGON": (6, 1.36521631e-4),
    "MIFFLIN1": (3, -1.0),
    "HS43": (4, -44.0),
    "STANCMIN": (3, 4.25),
    "HS93": (6, 135.0759628),
    "CANTILVR": (5, 1.339956361),
    "HS99": (7, -831079891.5),
    "HS65": (3, 0.9535288568),
    "STREGNE": (4, 0.0),
    "POLAK2": (11, 54.59815003),
    "HS61": (3, -143.6461422),
    "SPIRAL": (3, 0.0),
    "GIGOMEZ2": (3, 1.952224494),
    "HATFLDH": (4, -24.5),
    "HS73": (4, 29.89437816),
    "HS41": (4, 1.925925926),
    "CB3": (3, 2.0),
    "BT13": (5, 0.0),
    "LUKVLI13": (8, 1.016304856e-3),
    "WOMFLET": (3, 0.0),
    "MWRIGHT": (5, 24.97880953),
    "CSFI2": (5, 55.01760563),
    "ZY2": (3, 2.0),
    "FLETCHER": (4, 11.65685425),
    "LSNNODOC": (5, 123.11244),
    "HS54": (6, -0.90807482),
    "HS118": (15, 664.82045),
    "GENHS28": (10, 0.9271736938),
    "HS86": (5, -32.34867897),
    "HS52": (5, 5.326647564),
    "HS62": (3, -26272.51449),
    "HS107": (9, 5055.011804),
    "HS103": (7, 543.6679584),
    "BT9": (4, -1.0),
    "ALJAZZAF": (10, 75.004996),
    "HS104": (8, 3.95116344),
    "HS55": (6, 19 / 3),
    "MAKELA2": (3, 7.2),
    "WACHBIEG": (3, 0.5),
    "HS71": (4, 17.01401729),
    "CONGIGMZ": (3, 28.0),
    "HS33": (3, -4.585786438),
    "KIWCRESC": (3, 0.0),
    "HS96": (6, 0.01561952524),
    "DEMYMALO": (3, -3.0),
}


class GProblem(OutcomeProblem):
    def __init__(self, number: int) -> None:
        from pymoo.problems import get_problem

        self._problem, self.optimum = get_problem(f"g{number}"), G[number][1]
        self.bounds = np.column_stack(self._problem.bounds()).astype(float)

    def outcome(self, x: Floats) -> Outcome:
        with np.errstate(all="ignore"):
            parts = self._problem.evaluate(x, return_as_dictionary=True)
        return Outcome(parts["F"], parts.get("G"), parts.get("H"))


class GProblems(FixedDimensions):
    """The problems of the CEC 2006 competition, as pymoo has them. They give no start."""

    benchmark_name = "g"
    sizes = {number: size for number, (size, _) in G.items()}  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return GProblem(function)


class CutestProblem(OutcomeProblem):
    def __init__(self, name: str) -> None:
        from optiprofiler.problem_libs.s2mpj.s2mpj_tools import s2mpj_load

        self._problem = problem = s2mpj_load(name)
        self.bounds, self.optimum = np.column_stack([problem.xl, problem.xu]), CUTEST[name][1]
        self.x0 = problem.x0.clip(problem.xl, problem.xu)

    def outcome(self, x: Floats) -> Outcome:
        problem = self._problem
        with np.errstate(all="ignore"):
            constraints = np.append(problem.cub(x), problem.aub @ x - problem.bub)
            equalities = np.append(problem.ceq(x), problem.aeq @ x - problem.beq)
            return Outcome(problem.fun(x), constraints, equalities)


class Cutest(FixedDimensions):
    """CUTEst problems in their Python translation, S2MPJ. Each has a start, and most lack some bounds."""

    benchmark_name = "cutest"
    names = tuple(CUTEST)
    sizes = {number: size for number, (size, _) in enumerate(CUTEST.values(), start=1)}  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return CutestProblem(self.names[function - 1])
