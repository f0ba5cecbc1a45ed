"""CUTEst problems without constraints, as plain boxes. They are for training, and repeat no test problem."""

from typing import NamedTuple

import numpy as np
import s2mpj

from optscape.core.problem import Problem
from optscape.optimizers.function import FunctionProblem
from optscape.problems.fixed import FixedDimensions


class Entry(NamedTuple):
    dimension: int
    #: The least value that L-BFGS-B and SLSQP found in the box, from CUTEst's start and 8 to 24 random ones.
    optimum: float
    #: A missing bound is put this many times the start's size away from it, or this far from a start of 0.
    reach: float = 0
    #: CUTEst's parameter for the problem's size, where it is not the default.
    size: int | None = None


FITS = {
    "EXPFIT": Entry(2, 0.240510593999, reach=2),
    "JENSMP": Entry(2, 124.362182356, reach=0.9),
    "MISRA1BLS": Entry(2, 0.0754646815334, reach=4),
    "BARD": Entry(3, 0.00821487730658, reach=2),
    "BOX3": Entry(3, 0.0, reach=2),
    "CHWIRUT2LS": Entry(3, 513.048029407, reach=0.9),
    "ECKERLE4LS": Entry(3, 0.00146358874873, reach=0.9),
    "HATFLDE": Entry(3, 5.1203771299e-07, reach=3),
    "HS25": Entry(3, 0.0),
    "YFIT": Entry(3, 0.0, reach=9),
    "BROWNDEN": Entry(4, 85822.2016264, reach=2.5),
    "KOWOSB": Entry(4, 0.000307800946733, reach=0.9),
    "PALMER2B": Entry(4, 0.623266970645, reach=30),
    "KIRBY2LS": Entry(5, 3.90507396239, reach=2),
    "OSBORNEA": Entry(5, 5.46489469748e-05, reach=0.9),
    "PALMER5C": Entry(6, 2.12808666606, reach=60),
    "THURBERLS": Entry(7, 5642.70823967, reach=1.5),
    "GAUSS1LS": Entry(8, 1315.8222432, reach=0.5),
    "OSBORNEB": Entry(11, 0.0401377362935, reach=0.9),
}
OTHERS = {
    "SNAIL": Entry(2, 0.0, reach=1.5),
    "SINEVAL": Entry(2, 0.0, reach=1.5),
    "GENHUMPS": Entry(5, 0.0, reach=1.5, size=5),
    "HEART8LS": Entry(8, 0.0, reach=4),
    "CHEBYQAD": Entry(8, 0.00351687372568, size=8),
    "COSINE": Entry(10, -9.0, reach=3),
    "MOREBV": Entry(10, 0.0, reach=0.9),
    "TRIGON2": Entry(10, 2.96795568164, reach=0.9),
    "EIGENBLS": Entry(12, 0.0, reach=3, size=3),
    "EXPLIN": Entry(12, -6849.9528357),
    "WATSON": Entry(12, 6.57161341577e-09, reach=3),
    "LINVERSE": Entry(19, 7.0, reach=2),
    "BDQRTIC": Entry(20, 58.320412496, reach=1.5, size=20),
    "SPARSINE": Entry(20, 0.0, reach=1.5, size=20),
    "SANTALS": Entry(21, 1.22658308372e-05),
    "HYDCAR6LS": Entry(29, 0.0, reach=0.5),
    "DIXMAANE1": Entry(30, 1.0, reach=1.5, size=10),
    "TQUARTIC": Entry(30, 0.0, reach=13, size=30),
    "EDENSCH": Entry(36, 219.284592021, reach=1.5, size=36),
    "NCVXBQP2": Entry(40, -212806.62, size=40),
}
ENTRIES = FITS | OTHERS


class CutestBoxes(FixedDimensions):
    """Where a problem has no bounds, the middle of its box is CUTEst's start."""

    benchmark_name = "cutest_boxes"
    names = tuple(ENTRIES)
    sizes = {number: entry.dimension for number, entry in enumerate(ENTRIES.values(), start=1)}  # noqa: RUF012
    group_names = ("fits", "others")
    group_starts = (1, len(FITS) + 1)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        entry = ENTRIES[name := self.names[function - 1]]
        source = s2mpj.load(name, entry.size)
        bounds = np.c_[source.xlower, source.xupper]
        start = source.x0.clip(source.xlower, source.xupper)
        around = start + np.where(start == 0, 1, np.abs(start)) * [-entry.reach, entry.reach]
        problem = FunctionProblem(s2mpj.GroupSum(source), np.where(np.isfinite(bounds), bounds, around))
        problem.optimum = entry.optimum
        return problem
