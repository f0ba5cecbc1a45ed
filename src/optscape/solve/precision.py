"""How far a function's values can be trusted: noise, and rounding in print."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import numpy as np

from optscape.core.history import History

#: With more digits than this, values count as exact.
_EXACT = 12
#: The first points are round numbers, and their values may be short for that reason.
_ENOUGH = 24
REPEATS = 4


def digits_of(number: float) -> int:
    """The significant digits of a number's shortest exact spelling."""
    return len(Decimal(repr(number)).normalize().as_tuple().digits)


def is_single(number: float) -> bool:
    """Whether a number is exactly one of single precision."""
    return abs(number) < 1e38 and float(np.float32(number)) == number


def is_round(number: float) -> bool:
    """Whether a number is a simple fraction, as counts, rates and short decimals are."""
    return float(Fraction(number).limit_denominator(1000)) == number


class Precision:
    """Estimates the error in a function's values, from their digits and from repeats.

    Examples
    --------
    >>> precision = Precision()
    >>> for value in np.random.default_rng(0).uniform(1, 900, 30):
    ...     precision.see(float(f"{value:.6g}"))
    >>> precision.digits, precision.error(250.0)
    (6, 0.0005)
    """

    def __init__(self) -> None:
        #: The standard deviation of repeated evaluations. None until it has been measured.
        self.noise: float | None = None
        #: Whether a value has shown too many digits to be rounded.
        self.exact = False
        self._seen = self._digits = 0
        self._finest, self._least = math.inf, math.inf

    def see(self, value: float) -> None:
        """Count a value's digits. Only the first values and each new best are looked at."""
        if self.exact or value == math.inf or (self._seen >= _ENOUGH and value >= self._least):
            return
        single = is_single(value)
        _, digits, exponent = (
            Decimal(str(np.float32(value)) if single else repr(value)).normalize().as_tuple()
        )
        self._seen += 1
        self._digits, self._least = max(self._digits, len(digits)), min(self._least, value)
        self.exact = self._digits > _EXACT
        if value:
            self._finest = min(self._finest, int(exponent))

    @property
    def digits(self) -> int | None:
        """The significant digits to which values are rounded, if they are."""
        rounded = self._seen >= _ENOUGH and self._digits > 1 and not self.exact
        return self._digits if rounded else None

    def error(self, value: float) -> float:
        """How far noise or rounding may have moved a value of this size."""
        if self.digits is None or not 0 < abs(value) < math.inf:
            return self.noise or 0.0
        last_place = max(self._finest, math.floor(math.log10(abs(value))) - self._digits + 1)
        return max(self.noise or 0.0, 10.0**last_place / 2)

    def measure_noise(self, history: History, again: Callable[[int], object]) -> None:
        """Take the noise from a history, to which `again` adds so many repeats of the best point."""
        again(1)
        if history.noise():
            again(REPEATS)
        self.noise = history.noise() or 0.0
