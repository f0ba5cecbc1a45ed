"""Runs a selector's probe on a function, and turns its decision into shares of the budget."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.probe import Batch, SequentialProbe
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.optimizers.base import Optimizer
from optscape.solve.selector import Selector

SHIPPED = Path(__file__).with_name("shipped.selector")

#: Takes points (n, D) of the unit cube, and gives their values, with +inf for a failure.
Evaluate = Callable[[Floats], Floats]
#: A selector, or its file.
SelectorLike = Selector | str | Path


class Plan(NamedTuple):
    """The solvers to run, their shares of the budget, and the selector's confidence if one was asked."""

    solvers: dict[str, Optimizer]
    shares: dict[str, float]
    confidence: float | None = None


class TooCostly(Exception):
    """The probe asked for more evaluations than it may have."""


class Adviser:
    """Asks a selector which solvers suit a function.

    Parameters
    ----------
    selector : Selector, path or None
        A user's selector is read and checked at once, and its advice is followed exactly. None is the
        shipped one, which is read only when it is needed.
    dimension : int
        The number of free variables.
    default : Plan
        The plan without advice.
    weight : float
        The weight of the shipped selector's advice beside `default`.
    may_add_solvers : bool
        Whether the shipped selector may bring in solvers that `default` lacks.
    """

    def __init__(
        self,
        selector: SelectorLike | None,
        dimension: int,
        default: Plan,
        weight: float,
        may_add_solvers: bool,
    ) -> None:
        if not isinstance(selector, SelectorLike | None):
            raise InputError(f"selector={selector!r}: must be a Selector, or a file from `optscape export`")
        self._own = Selector.load(selector) if isinstance(selector, str | Path) else selector
        self._default, self._weight, self._may_add_solvers = default, weight, may_add_solvers
        if self._own and dimension:
            self._own.fitted(dimension)
            if self._own.representation:
                self._own.probe.check(dimension)
                self._own.representation.check(dimension)

    def require_solvers(self) -> None:
        """Refuse a selector whose options are only names from a published table."""
        if self._own and (missing := [name for name in self._own.options if name not in self._own.solvers]):
            raise InputError(
                f"the selector chooses among solvers that optscape cannot run ({', '.join(missing[:3])}): "
                "train it with performance=live, or use it with `recommend`"
            )

    def advise(self, evaluate: Evaluate, box: Floats, seed: int, allowance: float | None = None) -> Plan:
        """Probe the function, and give a plan with the largest share first.

        With an `allowance` of evaluations, the selector stops as soon as it is sure, and `TooCostly` is
        raised if it cannot decide within it. Without one, the selector sees its whole probe.
        """
        selector, default = self._own or _shipped(), self._default
        decision = _decide(selector, _Probed(evaluate, box, allowance), seed)
        weight = 1 if self._own else self._weight
        shares = {name: (1 - weight) * share for name, share in default.shares.items()}
        for option, share in zip(decision.options[-1].tolist(), decision.shares[-1].tolist(), strict=True):
            if (name := selector.options[option]) in shares or self._own or self._may_add_solvers:
                shares[name] = shares.get(name, 0) + weight * share
        ranked = sorted(filter(shares.get, shares), key=lambda name: -shares[name])
        total = sum(shares.values())
        return Plan(
            dict(selector.solvers) | ({} if self._own else default.solvers),
            {name: round(shares[name] / total, 4) for name in ranked} or default.shares,
            float(decision.confidence[-1]),
        )


class _Probed(Problem):
    """The user's function as a probe sees it, within an allowance of evaluations."""

    def __init__(self, evaluate: Evaluate, box: Floats, allowance: float | None) -> None:
        self._evaluate, self.bounds, self.allowance = evaluate, box, allowance

    def evaluate(self, x: Floats) -> Floats:
        low, high = self.bounds.T
        return self.evaluate_unit(((x - low) / (high - low)).clip(0, 1))

    def evaluate_unit(self, unit: Floats) -> Floats:
        if self.allowance is not None:
            if len(unit) > self.allowance:
                raise TooCostly
            self.allowance -= len(unit)
        return self._evaluate(unit)


def _decide(selector: Selector, problem: _Probed, seed: int) -> Decision:
    size = problem.dimension
    if selector.representation is None:
        return selector.decide_on(np.empty((1, 0)), size)
    if isinstance(selector.probe, SequentialProbe):
        return _decide_block_by_block(selector, selector.probe, problem, seed)
    cases = [Case(1, size, 1 + instance, 0, 0) for instance in range(selector.merged or 1)]
    batches = [list(selector.probe.observe(problem, case, seed))[-1] for case in cases]
    x, y, rows = (np.concatenate([vars(batch)[key] for batch in batches]) for key in ("x", "y", "rows"))
    # Features refuse a failure, so it takes the worst real value.
    y = np.where(y < np.inf, y, y[y < np.inf].max() if (y < np.inf).any() else 0)
    return selector.decide(Batch(x, y, problem.bounds, rows, population=batches[0].population))


def _decide_block_by_block(
    selector: Selector, probe: SequentialProbe, problem: _Probed, seed: int
) -> Decision:
    decision, case = None, Case(1, problem.dimension, 1, 0, 0)
    if problem.allowance is None:
        patient = selector.model.never_stopping
        fits = {key: replace(fit, model=patient(fit.model)) for key, fit in selector.fits.items()}
        selector = replace(selector, fits=fits)
    with suppress(TooCostly):
        for unit, y in probe.blocks(problem.evaluate_unit, problem.dimension, seed):
            decision = selector.decide(Batch.of_unit_points(unit, y, problem.bounds, case))
            if np.any(decision.stop):
                break
    if decision is None:
        raise TooCostly
    return decision


@cache
def _shipped() -> Selector:
    return Selector.load(SHIPPED)
