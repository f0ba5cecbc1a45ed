"""`recommend`: probe a function, and say which solvers suit it and why."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.seeds import derive
from optscape.core.space import Log, Space
from optscape.optimizers.base import require_objectives, whole
from optscape.optimizers.function import one_number
from optscape.probes.lines import Lines
from optscape.solve.precision import Precision
from optscape.solve.probing import Adviser, SelectorLike
from optscape.solve.reason import describe

_DESCRIBING = Lines(lines=6)


@dataclass(frozen=True)
class Recommendation:
    #: Each solver's share of the budget, the largest first.
    shares: dict[str, float]
    #: The selector's belief that its favourite needs at most twice the evaluations of the best solver.
    confidence: float
    reason: str
    #: The points that it evaluated and their values, which `minimize` takes as they are.
    evaluations: tuple[Floats, Floats]

    @property
    def solvers(self) -> list[str]:
        """The best first."""
        return list(self.shares)

    @property
    def nfev(self) -> int:
        return len(self.evaluations[1])

    def __repr__(self) -> str:
        ranking = ", ".join(f"{name} {share:.0%}" for name, share in self.shares.items())
        return f"{ranking}\n{self.reason} (confidence {self.confidence:.2f}, {self.nfev} evaluations)"


def recommend(
    fun: Callable[[Floats], Any],
    bounds: ArrayLike,
    *,
    seed: int = 0,
    log: Log = False,
    selector: SelectorLike = None,
) -> Recommendation:
    """It spends at most 77 evaluations, whatever the dimension. Your own `selector` may add its probe's.

    >>> recommend(lambda x: (x[0] + x[1]) ** 2 + x[1] ** 2, [(-5, 5)] * 2).reason
    'smooth, variables interact, one basin'
    """
    require_objectives(fun)
    space, seed = Space(bounds, log), derive(whole("seed", seed, least=0), "probe")
    if not space.dimension:
        raise InputError("the bounds hold every variable fixed, so there is nothing to solve")
    adviser, sample = Adviser(selector, space.box, thorough=True), _Sample(fun, space)
    try:
        *_, (unit, values) = _DESCRIBING.blocks(sample.at, space.dimension, seed)
        if values.min() == math.inf:
            raise InputError(f"the function gave NaN or infinity at all {len(values)} points")
        best = unit[values.argmin()]
        sample.precision.measure_noise(
            values.min(), lambda count: np.array([sample.again(best) for _ in range(count)])
        )
        advice = adviser.advise(sample.at, seed)
    except BaseException as error:
        vars(error)["evaluations"] = sample.evaluations
        raise
    return Recommendation(*advice, describe(values, space.dimension, sample.precision), sample.evaluations)


class _Sample:
    """Pays for no point twice, unless it is asked to."""

    def __init__(self, fun: Callable[[Floats], Any], space: Space) -> None:
        self.precision = Precision()
        self._fun, self._space = fun, space
        self._known: dict[bytes, float] = {}
        self._rows: list[Floats] = []

    def at(self, unit: Floats) -> Floats:
        for point in unit:
            if point.tobytes() not in self._known:
                self._known[point.tobytes()] = self.again(point)
        return np.array([self._known[point.tobytes()] for point in unit])

    def again(self, unit: Floats) -> float:
        x = self._space.from_unit(unit)
        value = one_number(self._fun(x.copy()))
        self._rows.append(np.append(x, value))
        value = value if math.isfinite(value) else math.inf
        self.precision.see(value)
        return value

    @property
    def evaluations(self) -> tuple[Floats, Floats]:
        table = np.array(self._rows).reshape(-1, len(self._space.bounds) + 1)
        return table[:, :-1], table[:, -1]
