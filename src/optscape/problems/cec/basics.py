"""The basic functions, each 0 at z = 0, written so that their loops vectorise.

Each one first scales z from the suite's box, [-100, 100], to its own customary range.
"""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.problems.cec.definitions import MAX_DIMENSION, Basic

#: Sums may be reordered, but NaN and infinity keep their meaning.
FASTMATH = {"reassoc", "contract", "arcp", "nsz"}
# Only other kernels call these, and none allocates, so they need no wrappers and no reference counts.
INNER_OPTIONS = {"fastmath": FASTMATH, "_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
inlined = kernel(**INNER_OPTIONS, forceinline=True)

_INDEX = np.arange(MAX_DIMENSION)
# Row n holds the weights for n variables. Its entries past n are never read.
ELLIPTIC_WEIGHTS = np.array([1e6 ** np.minimum(_INDEX / max(n - 1, 1), 1) for n in range(len(_INDEX) + 1)])
GRIEWANK_FREQUENCIES = 1 / (2 * np.pi * np.sqrt(_INDEX + 1))
# The definition has 21 terms. Three more, of weight 0, fill the last vector register.
WEIERSTRASS_FREQUENCIES = 3.0 ** np.arange(24)
WEIERSTRASS_WEIGHTS = 0.5 ** np.arange(24) * (np.arange(24) < 21)
KATSUURA_POWERS = 2.0 ** np.arange(1, 33)
KATSUURA_WEIGHTS = 1 / KATSUURA_POWERS
# Taylor's series of sin(πr) / r in r², from the highest power down. It is exact to 3e-16 for |r| ≤ 1/2.
SINE_COEFFICIENTS = tuple(
    (-1) ** k * math.pi ** (2 * k + 1) / math.factorial(2 * k + 1) for k in reversed(range(10))
)


@inlined
def versine(turns: float) -> float:
    """Return 1 - cos(2π·turns). A call to the C library's cosine would keep a loop from vectorising."""
    r = turns - np.rint(turns)
    series = SINE_COEFFICIENTS[0]
    for k in range(1, len(SINE_COEFFICIENTS)):
        series = series * (r * r) + SINE_COEFFICIENTS[k]
    return 2 * (series * r) ** 2


@inlined
def _squares(z: Floats) -> float:
    total = 0.0
    for i in range(len(z)):
        total += z[i] * z[i]
    return total


@inlined
def _elliptic(z: Floats) -> float:
    total = 0.0
    for i in range(len(z)):
        total += ELLIPTIC_WEIGHTS[len(z), i] * z[i] * z[i]
    return total


@inlined
def _rosenbrock_term(a: float, b: float) -> float:
    """Rosenbrock's term for two neighbours, each given as its offset from 1."""
    return 100 * (a * (a + 2) - b) ** 2 + a * a


@inlined
def _rosenbrock(z: Floats) -> float:
    total = 0.0
    for i in range(len(z) - 1):
        total += _rosenbrock_term(0.02048 * z[i], 0.02048 * z[i + 1])
    return total


@inlined
def _sum_of_versines(z: Floats, frequency: float) -> float:
    total = 0.0
    for i in range(len(z)):
        total += versine(frequency * z[i])
    return total


@inlined
def _ackley(z: Floats) -> float:
    funnel = math.exp(-0.2 * math.sqrt(_squares(z) / len(z)))
    return 20 * (1 - funnel) + math.e * (1 - math.exp(-_sum_of_versines(z, 1.0) / len(z)))


@inlined
def _weierstrass(z: Floats) -> float:
    # The frequencies are odd, so the definition's cos(2πb(z + ½)) - cos(πb) is 1 - cos(2πbz).
    total = 0.0
    for i in range(len(z)):
        for k in range(len(WEIERSTRASS_WEIGHTS)):
            total += WEIERSTRASS_WEIGHTS[k] * versine(WEIERSTRASS_FREQUENCIES[k] * (0.005 * z[i]))
    return total


@inlined
def _griewank(z: Floats) -> float:
    product = 1.0
    for i in range(len(z)):
        product *= 1 - versine(6 * z[i] * GRIEWANK_FREQUENCIES[i])
    return 36 * _squares(z) / 4000 + (1 - product)


@inlined
def _schwefel(z: Floats) -> float:
    total = 0.0
    for i in range(len(z)):
        u = 10 * z[i] + 420.9687462275036
        # Past ±500 it is folded back, and pays a penalty.
        size = abs(u)
        excess = max(size - 500, 0.0)
        folded = 500 * (np.floor(size / 500) + 1) - size if excess > 0 else size
        sine = 1 - versine(math.sqrt(abs(folded)) / (2 * math.pi) - 0.25)
        total += 418.9828872724338 - math.copysign(folded, u) * sine + excess * excess / (1e4 * len(z))
    return total


@inlined
def _katsuura(z: Floats) -> float:
    product = 1.0
    for i in range(len(z)):
        roughness = 0.0
        for k in range(len(KATSUURA_POWERS)):
            scaled = KATSUURA_POWERS[k] * (0.05 * z[i])
            roughness += abs(scaled - np.rint(scaled)) * KATSUURA_WEIGHTS[k]
        product *= 1 + (i + 1) * roughness
    return 10 / len(z) ** 2 * (product ** (10 / len(z) ** 1.2) - 1)


@inlined
def _moments(z: Floats) -> tuple[float, float, float]:
    """For u = 0.05·z - 1, return Σu², Σu, and the quadratic term that HappyCat and HGBat share."""
    squares = total = 0.0
    for i in range(len(z)):
        u = 0.05 * z[i] - 1
        squares += u * u
        total += u
    return squares, total, (0.5 * squares + total) / len(z) + 0.5


@inlined
def _griewank_rosenbrock(z: Floats) -> float:
    total = _griewank_rosenbrock_term(z[-1], z[0])
    for i in range(len(z) - 1):
        total += _griewank_rosenbrock_term(z[i], z[i + 1])
    return total


@inlined
def _griewank_rosenbrock_term(a: float, b: float) -> float:
    height = _rosenbrock_term(0.05 * a, 0.05 * b)
    return height * height / 4000 + versine(height / (2 * math.pi))


@inlined
def _scaffer(z: Floats) -> float:
    total = _scaffer_term(z[-1], z[0])
    for i in range(len(z) - 1):
        total += _scaffer_term(z[i], z[i + 1])
    return total


@inlined
def _scaffer_term(a: float, b: float) -> float:
    square = a * a + b * b
    return 0.5 + 0.5 * (versine(math.sqrt(square) / math.pi) - 1) / (1 + 0.001 * square) ** 2


@inlined
def _zakharov(z: Floats) -> float:
    weighted = 0.0
    for i in range(len(z)):
        weighted += 0.5 * (i + 1) * z[i]
    return _squares(z) + weighted**2 + weighted**4


@inlined
def _schaffer_f7(z: Floats) -> float:
    total = 0.0
    for i in range(len(z) - 1):
        radius = math.sqrt(z[i] * z[i] + z[i + 1] * z[i + 1])
        total += math.sqrt(radius) * (1 + 0.5 * versine(50 * radius**0.2 / math.pi))
    return (total / (len(z) - 1)) ** 2


@inlined
def _levy(z: Floats) -> float:
    # The definition's w - 1 is z / 4, and sin²(πw) is half the versine of that many turns.
    total = 0.5 * versine(z[0] / 4) + (z[-1] / 4) ** 2 * (1 + 0.5 * versine(z[-1] / 2))
    for i in range(len(z) - 1):
        total += (z[i] / 4) ** 2 * (1 + 5 * versine(z[i] / 4 + 1 / math.pi))
    return total


@kernel(**INNER_OPTIONS, forceinline=False)
def lunacek(unrotated: Floats, z: Floats, shift: Floats) -> float:
    """Lunacek's function: Rastrigin's ripples on two funnels, the worse of which lies towards the origin."""
    depth = 1 - 1 / (2 * math.sqrt(len(z) + 20) - 8.2)
    gap = 2.5 + math.sqrt((2.5**2 - 1) / depth)
    worse = 0.0
    for i in range(len(z)):
        worse += (0.2 * unrotated[i] + math.copysign(gap, shift[i])) ** 2
    return min(0.2**2 * _squares(unrotated), len(z) + depth * worse) + 10 * _sum_of_versines(z, 0.2)


# If this were inlined, LLVM would set up all branches before the caller's loop, on every call.
@kernel(**INNER_OPTIONS, forceinline=False)
def basic_value(basic: int, z: Floats) -> float:
    """Evaluate the `Basic` function with this number at the shifted and rotated point z."""
    if basic == Basic.ELLIPTIC:
        return _elliptic(z)
    if basic == Basic.BENT_CIGAR:
        return z[0] * z[0] + 1e6 * _squares(z[1:])
    if basic == Basic.DISCUS:
        return 1e6 * z[0] * z[0] + _squares(z[1:])
    if basic == Basic.ROSENBROCK:
        return _rosenbrock(z)
    if basic == Basic.ACKLEY:
        return _ackley(z)
    if basic == Basic.WEIERSTRASS:
        return _weierstrass(z)
    if basic == Basic.GRIEWANK:
        return _griewank(z)
    if basic == Basic.RASTRIGIN:
        return 0.0512**2 * _squares(z) + 10 * _sum_of_versines(z, 0.0512)
    if basic == Basic.SCHWEFEL:
        return _schwefel(z)
    if basic == Basic.KATSUURA:
        return _katsuura(z)
    if basic == Basic.HAPPY_CAT:
        squares, _, quadratic = _moments(z)
        return math.sqrt(math.sqrt(abs(squares - len(z)))) + quadratic
    if basic == Basic.HGBAT:
        squares, total, quadratic = _moments(z)
        return math.sqrt(abs((squares - total) * (squares + total))) + quadratic
    if basic == Basic.GRIEWANK_ROSENBROCK:
        return _griewank_rosenbrock(z)
    if basic == Basic.ZAKHAROV:
        return _zakharov(z)
    if basic == Basic.SCHAFFER_F7:
        return _schaffer_f7(z)
    if basic == Basic.LEVY:
        return _levy(z)
    return _scaffer(z)
