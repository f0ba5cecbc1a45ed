"""How each of the 30 functions is put together from the basic ones."""

from enum import IntEnum, auto
from typing import NamedTuple

DIMENSIONS = (2, 10, 20, 30, 50, 100)


class Basic(IntEnum):
    ELLIPTIC = auto()
    BENT_CIGAR = auto()
    DISCUS = auto()
    ROSENBROCK = auto()
    ACKLEY = auto()
    WEIERSTRASS = auto()
    GRIEWANK = auto()
    RASTRIGIN = auto()
    SCHWEFEL = auto()
    KATSUURA = auto()
    HAPPY_CAT = auto()
    HGBAT = auto()
    GRIEWANK_ROSENBROCK = auto()
    SCAFFER = auto()


class Term(NamedTuple):
    """A shifted and rotated function. A composition blends several, by the distance to each one's shift."""

    #: Basic functions, each with its tenths of the variables. Several make a hybrid.
    parts: dict[Basic, int]
    scale: float = 1
    #: How far from its shift it has a say in a composition.
    sigma: float = 0
    rotated: bool = True

    @property
    def hybrid(self) -> bool:
        return len(self.parts) > 1


def _plain(basic: Basic, scale: float = 1, sigma: float = 0, rotated: bool = True) -> Term:
    return Term({basic: 10}, scale, sigma, rotated)


_HYBRIDS = {
    17: {Basic.SCHWEFEL: 3, Basic.RASTRIGIN: 3, Basic.ELLIPTIC: 4},
    18: {Basic.BENT_CIGAR: 3, Basic.HGBAT: 3, Basic.RASTRIGIN: 4},
    19: {Basic.GRIEWANK: 2, Basic.WEIERSTRASS: 2, Basic.ROSENBROCK: 3, Basic.SCAFFER: 3},
    20: {Basic.HGBAT: 2, Basic.DISCUS: 2, Basic.GRIEWANK_ROSENBROCK: 3, Basic.RASTRIGIN: 3},
    21: {Basic.SCAFFER: 1, Basic.HGBAT: 2, Basic.ROSENBROCK: 2, Basic.SCHWEFEL: 2, Basic.ELLIPTIC: 3},
    22: {
        Basic.KATSUURA: 1,
        Basic.HAPPY_CAT: 2,
        Basic.GRIEWANK_ROSENBROCK: 2,
        Basic.SCHWEFEL: 2,
        Basic.ACKLEY: 3,
    },
}

FUNCTIONS: dict[int, list[Term]] = {
    1: [_plain(Basic.ELLIPTIC)],
    2: [_plain(Basic.BENT_CIGAR)],
    3: [_plain(Basic.DISCUS)],
    4: [_plain(Basic.ROSENBROCK)],
    5: [_plain(Basic.ACKLEY)],
    6: [_plain(Basic.WEIERSTRASS)],
    7: [_plain(Basic.GRIEWANK)],
    8: [_plain(Basic.RASTRIGIN, rotated=False)],
    9: [_plain(Basic.RASTRIGIN)],
    10: [_plain(Basic.SCHWEFEL, rotated=False)],
    11: [_plain(Basic.SCHWEFEL)],
    12: [_plain(Basic.KATSUURA)],
    13: [_plain(Basic.HAPPY_CAT)],
    14: [_plain(Basic.HGBAT)],
    15: [_plain(Basic.GRIEWANK_ROSENBROCK)],
    16: [_plain(Basic.SCAFFER)],
    **{function: [Term(parts)] for function, parts in _HYBRIDS.items()},
    23: [
        _plain(Basic.ROSENBROCK, sigma=10),
        _plain(Basic.ELLIPTIC, scale=1e-6, sigma=20),
        _plain(Basic.BENT_CIGAR, scale=1e-26, sigma=30),
        _plain(Basic.DISCUS, scale=1e-6, sigma=40),
        _plain(Basic.ELLIPTIC, scale=1e-6, sigma=50, rotated=False),
    ],
    24: [
        _plain(Basic.SCHWEFEL, sigma=20, rotated=False),
        _plain(Basic.RASTRIGIN, sigma=20),
        _plain(Basic.HGBAT, sigma=20),
    ],
    25: [
        _plain(Basic.SCHWEFEL, scale=0.25, sigma=10),
        _plain(Basic.RASTRIGIN, sigma=30),
        _plain(Basic.ELLIPTIC, scale=1e-7, sigma=50),
    ],
    26: [
        _plain(Basic.SCHWEFEL, scale=0.25, sigma=10),
        _plain(Basic.HAPPY_CAT, sigma=10),
        _plain(Basic.ELLIPTIC, scale=1e-7, sigma=10),
        _plain(Basic.WEIERSTRASS, scale=2.5, sigma=10),
        _plain(Basic.GRIEWANK, scale=10, sigma=10),
    ],
    27: [
        _plain(Basic.HGBAT, scale=10, sigma=10),
        _plain(Basic.RASTRIGIN, scale=10, sigma=10),
        _plain(Basic.SCHWEFEL, scale=2.5, sigma=10),
        _plain(Basic.WEIERSTRASS, scale=25, sigma=20),
        _plain(Basic.ELLIPTIC, scale=1e-6, sigma=20),
    ],
    28: [
        _plain(Basic.GRIEWANK_ROSENBROCK, scale=2.5, sigma=10),
        _plain(Basic.HAPPY_CAT, scale=10, sigma=20),
        _plain(Basic.SCHWEFEL, scale=2.5, sigma=30),
        _plain(Basic.SCAFFER, scale=5e-4, sigma=40),
        _plain(Basic.ELLIPTIC, scale=1e-6, sigma=50),
    ],
    29: [Term(_HYBRIDS[17], sigma=10), Term(_HYBRIDS[18], sigma=30), Term(_HYBRIDS[19], sigma=50)],
    30: [Term(_HYBRIDS[20], sigma=10), Term(_HYBRIDS[21], sigma=30), Term(_HYBRIDS[22], sigma=50)],
}
