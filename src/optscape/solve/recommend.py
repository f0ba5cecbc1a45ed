"""`recommend`: probe a function, and say which solvers suit it and why."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History
from optscape.core.names import some
from optscape.core.outcome import one_number
from optscape.core.seeds import derive
from optscape.core.space import Log, Space
from optscape.optimizers.base import require_objectives, whole
from optscape.probes.lines import Lines
from optscape.solve.advice import SelectorLike
from optscape.solve.idle import idle_variables
from optscape.solve.penalties import for_solvers
from optscape.solve.precision import REPEATS, Precision
from optscape.solve.reason import describe
from optscape.solve.strategy import Strategy

_DESCRIBING = Lines(lines=6)
#: Without noise, the repeats that would measure it are left for the test of idle variables.
_IDLE_TESTS = REPEATS


@dataclass(frozen=True)
class Recommendation:
    """Which solvers suit a function, and why.

    Attributes
    ----------
    shares : dict
        Each solver's share of the budget, the largest first.
    confidence : float
        The selector's belief that its favourite needs at most twice the evaluations of the best solver.
    reason : str
        What the probe showed, in plain words.
    evaluations : tuple of ndarray
        The points that were evaluated and their values, which `minimize` takes as they are.
    idle : list
        The variables that were moved at several places and changed nothing: their names, or else their
        indices. The probe is small, so others may be idle too.
    """

    shares: dict[str, float]
    confidence: float
    reason: str
    evaluations: tuple[Floats, Floats]
    idle: list[Any] = field(default_factory=list)

    @property
    def solvers(self) -> list[str]:
        """The solvers' names, the best first."""
        return list(self.shares)

    @property
    def nfev(self) -> int:
        """The number of evaluations."""
        return len(self.evaluations[1])

    def __repr__(self) -> str:
        ranking = ", ".join(f"{name} {share:.0%}" for name, share in self.shares.items())
        return f"{ranking}\n{self.reason} (confidence {self.confidence:.2f}, {self.nfev} evaluations)"


def recommend(
    fun: Callable[[Any], Any],
    bounds: Any,
    *,
    seed: int = 0,
    log: Log = False,
    selector: SelectorLike | None = None,
) -> Recommendation:
    """Probe a function, and say which solvers suit it and which variables do nothing.

    It spends at most 77 evaluations, whatever the dimension. Your own `selector` may add its probe's.

    Parameters
    ----------
    fun, bounds, seed, log, selector
        As in `minimize`.

    Returns
    -------
    Recommendation
        An exception from `fun` reaches the caller, with the points and values so far as its `evaluations`.

    Examples
    --------
    >>> recommend(lambda x: (x[0] + x[1]) ** 2 + x[1] ** 2, [(-5, 5)] * 2).reason
    'smooth, variables interact, one basin'
    """
    require_objectives(fun)
    space, seed = Space(bounds, log), derive(whole("seed", seed, least=0), "probe")
    if not space.dimension:
        raise InputError("the bounds hold every variable fixed, so there is nothing to solve")
    adviser, history = Strategy().adviser(space, selector), History()
    precision = Precision()

    def evaluate(x: Floats) -> float:
        history.add(Evaluation(x, value := one_number(fun(space.argument(x))), "probe"))
        precision.see(value := for_solvers(value, history.lowest))
        return value

    def look_up(unit: Floats) -> Floats:
        found = ((x, history.find(x)) for x in map(space.from_unit, unit))
        return np.array(
            [for_solvers(known.y, history.lowest) if known else evaluate(x) for x, known in found]
        )

    def evaluations() -> tuple[Floats, Floats]:
        return np.reshape([each.x for each in history.evaluations], (-1, len(space.bounds))), history.values

    try:
        *_, (unit, values) = _DESCRIBING.blocks(look_up, space.dimension, seed)
        if values.min() == math.inf:
            raise InputError(f"the function gave NaN, infinity or a penalty at all {len(values)} points")
        best = space.from_unit(unit[values.argmin()])
        precision.measure_noise(values.min(), lambda count: np.array([evaluate(best) for _ in range(count)]))
        found = [] if precision.noise else idle_variables(space, history, evaluate, _IDLE_TESTS)
        plan = adviser.advise(look_up, space.box, seed)
    except BaseException as error:
        vars(error)["evaluations"] = evaluations()
        raise
    reason = describe(values, space.dimension, precision)
    idle: list[Any] = [list(space.named)[k] for k in found] if space.named else found
    if names := [str(each) if space.named else f"x[{each}]" for each in idle]:
        reason += f"; no effect: {some(names)}"
    return Recommendation(plan.shares, plan.confidence or 0.0, reason, evaluations(), idle)
