"""18 MMF functions of the CEC 2019 multimodal multi-objective suite, with two variables as in smoof."""

from collections.abc import Callable
from functools import partial
from math import e, log10, pi, sqrt
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.problem import BiobjectiveProblem

Pair = tuple[Floats, Floats]


class Definition(NamedTuple):
    """An MMF function and the bounds of its two variables."""

    #: It maps the two variables to the two objectives.
    formula: Callable[[Floats, Floats], Pair]
    first_range: tuple[float, float]
    second_range: tuple[float, float]


class MmfProblem(BiobjectiveProblem):
    """The function of `MMF` that has this name."""

    def __init__(self, name: str) -> None:
        self._formula, *ranges = MMF[name]
        self.bounds = np.array(ranges, dtype=np.float64)

    def evaluate(self, x: Floats) -> Floats:
        y = np.empty((len(x), 2))
        y[:, 0], y[:, 1] = self._formula(x[:, 0], x[:, 1])
        return y


def _wave(u: Floats, half_turns: int = 6) -> Floats:
    return np.sin(half_turns * pi * u + pi)


def _mmf1(x1: Floats, x2: Floats, offset: float = 0) -> Pair:
    """MMF1. With an `offset`, a copy of the Pareto set lies that much higher in x2, as in MMF5 and MMF6."""
    u = np.abs(x1 - 2)
    return u, 1 - np.sqrt(u) + 2 * (x2 - offset * (x2 > 1) - _wave(u)) ** 2


def _mmf1z(x1: Floats, x2: Floats) -> Pair:
    u = np.abs(x1 - 2)
    return u, 1 - np.sqrt(u) + 2 * (x2 - np.where(x1 < 2, _wave(u), _wave(u, 2))) ** 2


def _mmf1e(x1: Floats, x2: Floats) -> Pair:
    u = np.abs(x1 - 2)
    return u, 1 - np.sqrt(u) + 2 * (x2 - np.where(x1 < 2, 1, np.exp(x1)) * _wave(u)) ** 2


def _mmf7(x1: Floats, x2: Floats) -> Pair:
    u = np.abs(x1 - 2)
    height = 0.3 * u**2 * np.cos(24 * pi * u + 4 * pi) + 0.6 * u
    return u, 1 - np.sqrt(u) + (x2 - height * _wave(u)) ** 2


def _rippled(x1: Floats, folded: Floats) -> Pair:
    y = folded - np.sqrt(x1)
    return x1, 1 - np.sqrt(x1) + 2 * (4 * y**2 - 2 * np.cos(20 * pi * y / sqrt(2)) + 2)


def _mmf2(x1: Floats, x2: Floats) -> Pair:
    return _rippled(x1, x2 - (x2 > 1))


def _mmf3(x1: Floats, x2: Floats) -> Pair:
    return _rippled(x1, x2 - 0.5 * ((x2 >= 1) | (x1 < 0.25) & (x2 > 0.5)))


def _mmf4(x1: Floats, x2: Floats) -> Pair:
    u = np.abs(x1)
    return u, 1 - x1**2 + 2 * (x2 - (x2 >= 1) - np.sin(pi * u)) ** 2


def _mmf8(x1: Floats, x2: Floats) -> Pair:
    u = np.abs(x1)
    sine = np.sin(u)
    return sine, np.sqrt(1 - sine**2) + 2 * (x2 - 4 * (x2 > 4) - sine - u) ** 2


def _dips(t: Floats, power: int, fading: bool) -> Floats:
    """Dips of equal depth give equivalent Pareto sets. If they fade, one set is global and the rest local."""
    dips = np.sin(2 * pi * t) ** power
    # smoof takes the logarithm to base 10.
    return np.exp(-2 * log10(2) * ((t - 0.1) / 0.8) ** 2) * dips if fading else dips


def _mmf9(x1: Floats, x2: Floats, fading: bool = False) -> Pair:
    return x1, (2 - _dips(x2, 6, fading)) / x1


def _mmf10(x1: Floats, x2: Floats) -> Pair:
    return x1, (2 - np.exp(-(((x2 - 0.2) / 0.004) ** 2)) - 0.8 * np.exp(-(((x2 - 0.6) / 0.4) ** 2))) / x1


def _mmf12(x1: Floats, x2: Floats) -> Pair:
    g = 2 - _dips(x2, 6, fading=True)
    return x1, g * (1 - (x1 / g) ** 2 - x1 / g * np.sin(8 * pi * x1))


def _mmf14(x1: Floats, x2: Floats, bent: bool = False, fading: bool = False) -> Pair:
    radius = 3 - _dips(x2 - 0.5 * np.sin(pi * x1) + 0.25 if bent else x2, 2, fading)
    return radius * np.cos(pi / 2 * x1), radius * np.sin(pi / 2 * x1)


MMF = {
    "MMF1": Definition(_mmf1, (1, 3), (-1, 1)),
    "MMF1e": Definition(_mmf1e, (1, 3), (-(e**3), e**3)),
    "MMF1z": Definition(_mmf1z, (1, 3), (-1, 1)),
    "MMF2": Definition(_mmf2, (0, 1), (0, 2)),
    "MMF3": Definition(_mmf3, (0, 1), (0, 1.5)),
    "MMF4": Definition(_mmf4, (-1, 1), (0, 2)),
    "MMF5": Definition(partial(_mmf1, offset=2), (1, 3), (-1, 3)),
    "MMF6": Definition(partial(_mmf1, offset=1), (1, 3), (-1, 2)),
    "MMF7": Definition(_mmf7, (1, 3), (-1, 1)),
    "MMF8": Definition(_mmf8, (-pi, pi), (0, 9)),
    "MMF9": Definition(_mmf9, (0.1, 1.1), (0.1, 1.1)),
    "MMF10": Definition(_mmf10, (0.1, 1.1), (0.1, 1.1)),
    "MMF11": Definition(partial(_mmf9, fading=True), (0.1, 1.1), (0.1, 1.1)),
    "MMF12": Definition(_mmf12, (0, 1), (0, 1)),
    "MMF14": Definition(_mmf14, (0, 1), (0, 1)),
    "MMF14a": Definition(partial(_mmf14, bent=True), (0, 1), (0, 1)),
    "MMF15": Definition(partial(_mmf14, fading=True), (0, 1), (0, 1)),
    "MMF15a": Definition(partial(_mmf14, bent=True, fading=True), (0, 1), (0, 1)),
}
