"""Runs a selector's probe on a function, and turns its decision into shares of the budget."""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zipfile import is_zipfile

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.probe import Batch, SequentialProbe
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.optimizers.base import Optimizer
from optscape.solve.selection.policy import Policy
from optscape.solve.selector import Selector

#: Takes points (n, D) of the unit cube, and gives their values, with +inf for a failure.
Evaluate = Callable[[Floats], Floats]
#: A selector that probes, a policy that reads the run, or the file of either.
SelectorLike = Selector | Policy | str | Path


class Plan(NamedTuple):
    """The solvers to run, their shares of the budget, and the selector's confidence if one was asked."""

    solvers: dict[str, Optimizer]
    shares: dict[str, float]
    confidence: float | None = None


class TooCostly(Exception):
    """The probe asked for more evaluations than it may have."""


def read(selector: SelectorLike, trust: Collection[str] = ()) -> Selector | Policy:
    """The policy in a JSON file, the selector in any other, or the object itself."""
    if isinstance(selector, str | Path):
        # A selector is a zip file, which may have been exported under any name.
        is_policy = Path(selector).suffix == ".json" and not is_zipfile(selector)
        return Policy.load(selector) if is_policy else Selector.load(selector, trust)
    if not isinstance(selector, Selector | Policy):
        raise InputError(f"selector={selector!r}: must be a Selector, or a file from `optscape export`")
    return selector


class Adviser:
    """Asks a user's selector which solvers suit a function. Its advice is followed exactly."""

    def __init__(self, selector: Selector, dimension: int) -> None:
        self._selector = selector
        if dimension:
            selector.fitted(dimension)
            if selector.representation:
                selector.probe.check(dimension)
                selector.representation.check(dimension)

    def require_solvers(self) -> None:
        """Refuse a selector whose options are only names from a published table."""
        if missing := [name for name in self._selector.options if name not in self._selector.solvers]:
            raise InputError(
                f"the selector chooses among solvers that optscape cannot run ({', '.join(missing[:3])}): "
                "train it with performance=live, or use it with `recommend`"
            )

    def advise(self, evaluate: Evaluate, box: Floats, seed: int, allowance: float | None = None) -> Plan:
        """Probe the function, and give a plan with the largest share first.

        With an `allowance` of evaluations, the selector stops as soon as it is sure, and `TooCostly` is
        raised if it cannot decide within it. Without one, the selector sees its whole probe.
        """
        selector = self._selector
        decision = _decide(selector, _Probed(evaluate, box, allowance), seed)
        shares: dict[str, float] = defaultdict(float)
        for option, share in zip(decision.options[-1].tolist(), decision.shares[-1].tolist(), strict=True):
            shares[selector.options[option]] += share
        return Plan(dict(selector.solvers), ranked(shares), float(decision.confidence[-1]))


def ranked(shares: dict[str, float]) -> dict[str, float]:
    """The shares above 0, rounded and scaled to a sum of 1, with the largest first."""
    total = sum(shares.values())
    names = sorted((name for name in shares if shares[name]), key=lambda name: -shares[name])
    return {name: round(shares[name] / total, 4) for name in names}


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
