"""How each function of 2014, 2017 and 2022 is put together from the basic ones."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

DIMENSIONS = {2014: (2, 10, 20, 30, 50, 100), 2017: (10, 30, 50, 100), 2022: (2, 10, 20)}
MAX_DIMENSION = 100


class Basic(IntEnum):
    """The basic functions of the competitions' definitions."""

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
    ZAKHAROV = auto()
    SCHAFFER_F7 = auto()
    LEVY = auto()
    LUNACEK = auto()


class Term(NamedTuple):
    """A shifted and rotated function. A composition weights several by the distance to each one's shift."""

    #: Each basic function, and how many tenths of the variables it takes. A hybrid function has several.
    parts: dict[Basic, int]
    #: The paper's λ, by which a composition multiplies the term's value.
    scale: float = 1
    #: The paper's σ: the distance from the shift over which the term's weight in a composition decays.
    sigma: float = 0
    rotated: bool = True
    #: What is added to the term's value. The least among a function's terms is its optimum.
    bias: float = 0
    #: What is subtracted from each variable after the rotation. It moves the optimum away from the shift.
    centre: float = 0

    @property
    def hybrid(self) -> bool:
        """Whether several basic functions share the variables."""
        return len(self.parts) > 1


def _single(basic: Basic, scale: float = 1, sigma: float = 0, rotated: bool = True) -> Term:
    return Term({basic: 10}, scale, sigma, rotated)


def _biased(terms: list[Term], optimum: float, biases: Iterable[float]) -> list[Term]:
    return [term._replace(bias=optimum + bias) for term, bias in zip(terms, biases, strict=False)]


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

_TERMS_2014: dict[int, list[Term]] = {
    1: [_single(Basic.ELLIPTIC)],
    2: [_single(Basic.BENT_CIGAR)],
    3: [_single(Basic.DISCUS)],
    4: [_single(Basic.ROSENBROCK)],
    5: [_single(Basic.ACKLEY)],
    6: [_single(Basic.WEIERSTRASS)],
    7: [_single(Basic.GRIEWANK)],
    8: [_single(Basic.RASTRIGIN, rotated=False)],
    9: [_single(Basic.RASTRIGIN)],
    10: [_single(Basic.SCHWEFEL, rotated=False)],
    11: [_single(Basic.SCHWEFEL)],
    12: [_single(Basic.KATSUURA)],
    13: [_single(Basic.HAPPY_CAT)],
    14: [_single(Basic.HGBAT)],
    15: [_single(Basic.GRIEWANK_ROSENBROCK)],
    16: [_single(Basic.SCAFFER)],
    **{function: [Term(parts)] for function, parts in _HYBRIDS.items()},
    23: [
        _single(Basic.ROSENBROCK, sigma=10),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=20),
        _single(Basic.BENT_CIGAR, scale=1e-26, sigma=30),
        _single(Basic.DISCUS, scale=1e-6, sigma=40),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=50, rotated=False),
    ],
    24: [
        _single(Basic.SCHWEFEL, sigma=20, rotated=False),
        _single(Basic.RASTRIGIN, sigma=20),
        _single(Basic.HGBAT, sigma=20),
    ],
    25: [
        _single(Basic.SCHWEFEL, scale=0.25, sigma=10),
        _single(Basic.RASTRIGIN, sigma=30),
        _single(Basic.ELLIPTIC, scale=1e-7, sigma=50),
    ],
    26: [
        _single(Basic.SCHWEFEL, scale=0.25, sigma=10),
        _single(Basic.HAPPY_CAT, sigma=10),
        _single(Basic.ELLIPTIC, scale=1e-7, sigma=10),
        _single(Basic.WEIERSTRASS, scale=2.5, sigma=10),
        _single(Basic.GRIEWANK, scale=10, sigma=10),
    ],
    27: [
        _single(Basic.HGBAT, scale=10, sigma=10),
        _single(Basic.RASTRIGIN, scale=10, sigma=10),
        _single(Basic.SCHWEFEL, scale=2.5, sigma=10),
        _single(Basic.WEIERSTRASS, scale=25, sigma=20),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=20),
    ],
    28: [
        _single(Basic.GRIEWANK_ROSENBROCK, scale=2.5, sigma=10),
        _single(Basic.HAPPY_CAT, scale=10, sigma=20),
        _single(Basic.SCHWEFEL, scale=2.5, sigma=30),
        _single(Basic.SCAFFER, scale=5e-4, sigma=40),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=50),
    ],
    29: [Term(_HYBRIDS[17], sigma=10), Term(_HYBRIDS[18], sigma=30), Term(_HYBRIDS[19], sigma=50)],
    30: [Term(_HYBRIDS[20], sigma=10), Term(_HYBRIDS[21], sigma=30), Term(_HYBRIDS[22], sigma=50)],
}

_HYBRIDS_2017 = {
    11: {Basic.ZAKHAROV: 2, Basic.ROSENBROCK: 4, Basic.RASTRIGIN: 4},
    12: {Basic.ELLIPTIC: 3, Basic.SCHWEFEL: 3, Basic.BENT_CIGAR: 4},
    13: {Basic.BENT_CIGAR: 3, Basic.ROSENBROCK: 3, Basic.LUNACEK: 4},
    14: {Basic.ELLIPTIC: 2, Basic.ACKLEY: 2, Basic.SCHAFFER_F7: 2, Basic.RASTRIGIN: 4},
    15: {Basic.BENT_CIGAR: 2, Basic.HGBAT: 2, Basic.RASTRIGIN: 3, Basic.ROSENBROCK: 3},
    16: {Basic.SCAFFER: 2, Basic.HGBAT: 2, Basic.ROSENBROCK: 3, Basic.SCHWEFEL: 3},
    17: {
        Basic.KATSUURA: 1,
        Basic.ACKLEY: 2,
        Basic.GRIEWANK_ROSENBROCK: 2,
        Basic.SCHWEFEL: 2,
        Basic.RASTRIGIN: 3,
    },
    18: {Basic.ELLIPTIC: 2, Basic.ACKLEY: 2, Basic.RASTRIGIN: 2, Basic.HGBAT: 2, Basic.DISCUS: 2},
    19: {
        Basic.BENT_CIGAR: 2,
        Basic.RASTRIGIN: 2,
        Basic.GRIEWANK_ROSENBROCK: 2,
        Basic.WEIERSTRASS: 2,
        Basic.SCAFFER: 2,
    },
    20: {
        Basic.HGBAT: 1,
        Basic.KATSUURA: 1,
        Basic.ACKLEY: 2,
        Basic.RASTRIGIN: 2,
        Basic.SCHWEFEL: 2,
        Basic.SCHAFFER_F7: 2,
    },
}

# These follow the organisers' code too, whose slips in functions 6 and 8 are those of 3 and 4 in 2022.
_TERMS_2017: dict[int, list[Term]] = {
    1: [_single(Basic.BENT_CIGAR)],
    3: [_single(Basic.ZAKHAROV)],
    4: [_single(Basic.ROSENBROCK)],
    5: [_single(Basic.RASTRIGIN)],
    6: [_single(Basic.SCHAFFER_F7, rotated=False)],
    7: [_single(Basic.LUNACEK)],
    8: [_single(Basic.RASTRIGIN)],
    9: [_single(Basic.LEVY)._replace(centre=1)],
    10: [_single(Basic.SCHWEFEL)],
    **{function: [Term(parts)] for function, parts in _HYBRIDS_2017.items()},
    21: [
        _single(Basic.ROSENBROCK, sigma=10),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=20),
        _single(Basic.RASTRIGIN, sigma=30),
    ],
    22: [
        _single(Basic.RASTRIGIN, sigma=10),
        _single(Basic.GRIEWANK, scale=10, sigma=20),
        _single(Basic.SCHWEFEL, sigma=30),
    ],
    23: [
        _single(Basic.ROSENBROCK, sigma=10),
        _single(Basic.ACKLEY, scale=10, sigma=20),
        _single(Basic.SCHWEFEL, sigma=30),
        _single(Basic.RASTRIGIN, sigma=40),
    ],
    24: [
        _single(Basic.ACKLEY, scale=10, sigma=10),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=20),
        _single(Basic.GRIEWANK, scale=10, sigma=30),
        _single(Basic.RASTRIGIN, sigma=40),
    ],
    25: [
        _single(Basic.RASTRIGIN, scale=10, sigma=10),
        _single(Basic.HAPPY_CAT, sigma=20),
        _single(Basic.ACKLEY, scale=10, sigma=30),
        _single(Basic.DISCUS, scale=1e-6, sigma=40),
        _single(Basic.ROSENBROCK, sigma=50),
    ],
    26: [
        _single(Basic.SCAFFER, scale=5e-4, sigma=10),
        _single(Basic.SCHWEFEL, sigma=20),
        _single(Basic.GRIEWANK, scale=10, sigma=20),
        _single(Basic.ROSENBROCK, sigma=30),
        _single(Basic.RASTRIGIN, scale=10, sigma=40),
    ],
    27: [
        _single(Basic.HGBAT, scale=10, sigma=10),
        _single(Basic.RASTRIGIN, scale=10, sigma=20),
        _single(Basic.SCHWEFEL, scale=2.5, sigma=30),
        _single(Basic.BENT_CIGAR, scale=1e-26, sigma=40),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=50),
        _single(Basic.SCAFFER, scale=5e-4, sigma=60),
    ],
    28: [
        _single(Basic.ACKLEY, scale=10, sigma=10),
        _single(Basic.GRIEWANK, scale=10, sigma=20),
        _single(Basic.DISCUS, scale=1e-6, sigma=30),
        _single(Basic.ROSENBROCK, sigma=40),
        _single(Basic.HAPPY_CAT, sigma=50),
        _single(Basic.SCAFFER, scale=5e-4, sigma=60),
    ],
    29: [Term(_HYBRIDS_2017[f], sigma=sigma) for f, sigma in [(15, 10), (16, 30), (17, 50)]],
    30: [Term(_HYBRIDS_2017[f], sigma=sigma) for f, sigma in [(15, 10), (18, 30), (19, 50)]],
}

_OPTIMA_2022 = 300.0, 400.0, 600.0, 800.0, 900.0, 1800.0, 2000.0, 2200.0, 2300.0, 2400.0, 2600.0, 2700.0
_BIASES_2022 = {
    9: (0, 200, 300, 100, 400),
    10: (0, 200, 100),
    11: (0, 200, 300, 400, 200),
    12: (0, 300, 500, 100, 400, 200),
}
# These follow the organisers' code, by which the competition was scored, where their report differs.
_TERMS_2022: dict[int, list[Term]] = {
    1: [_single(Basic.ZAKHAROV)],
    2: [_single(Basic.ROSENBROCK)],
    # The code rotates a copy that it does not read.
    3: [_single(Basic.SCHAFFER_F7, rotated=False)],
    # The code overwrites the rounded point, so the function has no steps.
    4: [_single(Basic.RASTRIGIN)],
    5: [_single(Basic.LEVY)],
    6: [Term({Basic.BENT_CIGAR: 4, Basic.HGBAT: 4, Basic.RASTRIGIN: 2})],
    7: [
        Term(
            {
                Basic.HGBAT: 1,
                Basic.KATSUURA: 2,
                Basic.ACKLEY: 2,
                Basic.RASTRIGIN: 2,
                Basic.SCHWEFEL: 1,
                Basic.SCHAFFER_F7: 2,
            }
        )
    ],
    8: [Term(_HYBRIDS[22] | {Basic.KATSUURA: 3, Basic.SCHWEFEL: 1, Basic.ACKLEY: 2})],
    9: _TERMS_2014[23],
    10: [
        _single(Basic.SCHWEFEL, sigma=20, rotated=False),
        _single(Basic.RASTRIGIN, sigma=10),
        _single(Basic.HGBAT, sigma=10),
    ],
    11: [
        _single(Basic.SCAFFER, scale=5e-4, sigma=20),
        _single(Basic.SCHWEFEL, sigma=20),
        _single(Basic.GRIEWANK, scale=10, sigma=30),
        _single(Basic.ROSENBROCK, sigma=30),
        _single(Basic.RASTRIGIN, scale=10, sigma=20),
    ],
    12: [
        _single(Basic.HGBAT, scale=10, sigma=10),
        _single(Basic.RASTRIGIN, scale=10, sigma=20),
        _single(Basic.SCHWEFEL, scale=2.5, sigma=30),
        _single(Basic.BENT_CIGAR, scale=1e-26, sigma=40),
        _single(Basic.ELLIPTIC, scale=1e-6, sigma=50),
        _single(Basic.SCAFFER, scale=5e-4, sigma=60),
    ],
}

#: The terms of each function, by year and number.
FUNCTIONS = {
    2014: {f: _biased(terms, 100.0 * f, range(0, 500, 100)) for f, terms in _TERMS_2014.items()},
    2017: {f: _biased(terms, 100.0 * f, range(0, 600, 100)) for f, terms in _TERMS_2017.items()},
    2022: {
        f: _biased(terms, _OPTIMA_2022[f - 1], _BIASES_2022.get(f, [0])) for f, terms in _TERMS_2022.items()
    },
}
