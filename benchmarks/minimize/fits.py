"""Least-squares problems of Moré and Wild, and of Cartis and Roberts, from optimagic.

All are unbounded here. optimagic bounds qr3d, but for 50 variables where it has 40.
"""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem
from optscape.problems.fixed import FixedDimensions

#: The dimension of each test problem. No family of functions has members on both sides.
TEST = {
    "linear_rank_one_good_start": 7,
    "helical_valley_good_start": 3,
    "freudenstein_roth_good_start": 2,
    "kowalik_osborne": 4,
    "watson_6_good_start": 6,
    "watson_9_good_start": 9,
    "jennrich_sampson": 2,
    "chebyquad_6": 6,
    "chebyquad_9": 9,
    "osborne_one": 5,
    "bdqrtic_8": 8,
    "bdqrtic_12": 12,
    "mancino_5_good_start": 5,
    "mancino_10": 10,
    "heart_eight_good_start": 8,
    "bratu_3d": 27,
    "cbratu_2d": 50,
    "hydcar6": 29,
    "qr3d": 40,
    "broydn_3d": 100,
}
DEVELOPMENT = {
    "linear_full_rank_good_start": 9,
    "rosenbrock_good_start": 2,
    "powell_singular_good_start": 4,
    "bard_good_start": 3,
    "meyer": 3,
    "box_3d": 3,
    "brown_dennis_good_start": 4,
    "brown_almost_linear": 10,
    "osborne_two_good_start": 11,
    "cube_5": 5,
    "cube_8": 8,
    "hatfldg": 25,
    "methanb8": 31,
    "methanl8": 31,
    "chnrsbne": 50,
    "flosp2tm": 59,
    "argtrig": 100,
    "chandheq": 100,
}
SIZES = TEST | DEVELOPMENT


class FitProblem(OutcomeProblem):
    def __init__(self, name: str, instance: int) -> None:
        from optimagic.benchmarking.cartis_roberts import CARTIS_ROBERTS_PROBLEMS
        from optimagic.benchmarking.more_wild import MORE_WILD_PROBLEMS

        stated = (MORE_WILD_PROBLEMS | CARTIS_ROBERTS_PROBLEMS)[name]
        self._residuals, self.optimum = stated["fun"], float(stated["solution_criterion"])
        self.x0 = np.array(stated["start_x"], dtype=float)
        self.bounds = np.tile([-np.inf, np.inf], (len(self.x0), 1))
        if instance > 1:
            exponents = 1 if instance == 2 else np.random.default_rng(instance).uniform(-1, 1, len(self.x0))
            self.x0 = np.where(self.x0, self.x0, 0.1) * 10.0**exponents

    def outcome(self, x: Floats) -> Outcome:
        with np.errstate(all="ignore"):
            return Outcome(residuals=self._residuals(x))


class Fits(FixedDimensions):
    """Instance 1 has the authors' start, and the others a badly scaled one.

    Instance 2 multiplies it by 10, and later ones multiply each variable by its own factor from 0.1 to 10.
    They take 0.1 in place of 0.
    """

    benchmark_name = "fits"
    names = tuple(SIZES)
    sizes = dict(enumerate(SIZES.values(), start=1))  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return FitProblem(self.names[function - 1], instance)
