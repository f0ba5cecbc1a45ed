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
from optscape.solve.advice import Adviser, Plan, SelectorLike, ranked, read
from optscape.solve.idle import idle_variables
from optscape.solve.penalties import for_solvers
from optscape.solve.plans import Kind, strategy_for
from optscape.solve.precision import REPEATS, Precision
from optscape.solve.reason import describe
from optscape.solve.scheduler import SIGNIFICANT_SHARE
from optscape.solve.selection import forecast
from optscape.solve.selection.policy import Policy, shipped
from optscape.solve.selector import Selector

#: The evaluations for each variable that are planned for, unless a budget is given.
USUAL_BUDGET = 200
#: Without noise, the repeats that would measure it are left for the test of idle variables.
_IDLE_TESTS = REPEATS


@dataclass(frozen=True)
class Recommendation:
    """Which solvers suit a function, and why.

    Attributes
    ----------
    shares : dict
        The solvers that `minimize` would run, and the share that each is expected to get of the evaluations
        up to its answer, the largest first.
    confidence : float
        The chance that the first of them gets the most evaluations, calibrated on suites that the forecast
        had not seen. It is NaN for the solvers of integers and noise, whose shares are set by rule. With a
        selector from `optscape export`, it is that selector's own.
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
    budget: int | None = None,
    seed: int = 0,
    log: Log = False,
    selector: SelectorLike | None = None,
) -> Recommendation:
    """Probe a function, and say which solvers suit it and which variables do nothing.

    It spends at most 77 evaluations, whatever the dimension. Your own `selector` may add its probe's.

    Parameters
    ----------
    fun : callable
        The function, as `minimize` takes it.
    bounds : sequence or mapping
        The variables, as `minimize` takes them.
    seed : int
        It decides the probe's points.
    log : bool or sequence
        The variables on a logarithmic scale, as in `minimize`.
    selector : path, optional
        Your own selector, as in `minimize`.
    budget : int, optional
        That of the run to plan for. The default is 200 for each variable.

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
    budget = USUAL_BUDGET * space.dimension if budget is None else whole("budget", budget, least=1)
    chosen = shipped() if selector is None else read(selector)
    adviser = Adviser(chosen, space.dimension) if isinstance(chosen, Selector) else None
    history, precision = History(), Precision()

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
        *_, (unit, values) = forecast.PROBE.blocks(look_up, space.dimension, seed)
        if values.min() == math.inf:
            raise InputError(f"the function gave NaN, infinity or a penalty at all {len(values)} points")
        best = space.from_unit(unit[values.argmin()])
        precision.measure_noise(history, lambda count: [evaluate(best) for _ in range(count)])
        found = [] if precision.noise else idle_variables(space, history, evaluate, _IDLE_TESTS)
        if adviser:
            plan = adviser.advise(look_up, space.box, seed)
    except BaseException as error:
        vars(error)["evaluations"] = evaluations()
        raise
    if isinstance(chosen, Policy):
        noisy = (precision.noise or 0) > SIGNIFICANT_SHARE * np.ptp(values[values < math.inf])
        plan = _portfolios_plan(chosen, Kind.of(space, budget, noisy=noisy), forecast.profile(unit, values))
    reason = describe(values, space.dimension, precision)
    idle: list[Any] = [list(space.named)[k] for k in found] if space.named else found
    if names := [str(each) if space.named else f"x[{each}]" for each in idle]:
        reason += f"; no effect: {some(names)}"
    return Recommendation(plan.shares, plan.confidence or 0.0, reason, evaluations(), idle)


def _portfolios_plan(policy: Policy, kind: Kind, profile: Floats) -> Plan:
    """The specialists for this kind of problem, or else the forecast of the policy's shares."""
    if specialists := strategy_for(kind):
        return Plan({}, ranked(specialists.plan().shares), math.nan)
    if policy.forecast is None:
        return Plan({}, ranked(policy.shares), math.nan)
    shares = forecast.shares(policy.forecast, forecast.inputs(profile, kind.dimension, kind.budget)[None])
    named = dict(zip(policy.solvers, shares[0].tolist(), strict=True))
    return Plan({}, ranked(named), forecast.confidence(shares, policy.calibration).item())
