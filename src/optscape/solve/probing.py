"""Run a selector's probe on a function, and turn its decision into shares of the budget."""

from collections.abc import Callable, Mapping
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
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.hopping import Hopping
from optscape.optimizers.lshade import Lshade
from optscape.optimizers.quadratic import Quadratic
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.solve.selector import Selector

SHIPPED = Path(__file__).with_name("shipped.selector")

SOLVERS: Mapping[str, Optimizer] = {
    "quadratic": Quadratic(),
    "surrogate_cmaes": SurrogateCmaes(),
    "brent_step": BrentStep(),
    "hopping": Hopping(),
    "lshade": Lshade(),
}
#: The shares where nothing is probed.
FIXED = {"quadratic": 0.28, "surrogate_cmaes": 0.32, "brent_step": 0.28, "hopping": 0.06, "lshade": 0.06}
#: The weight of the shipped selector's schedule. The fixed one keeps the rest, as a hedge.
TRUST = 0.3

#: Takes points (n, D) of the unit cube, and gives their values, with +inf for a failure.
Evaluate = Callable[[Floats], Floats]
#: A selector or its file. None is the one that ships with optscape.
SelectorLike = Selector | str | Path | None


class Advice(NamedTuple):
    #: Each solver's share, the largest first.
    shares: dict[str, float]
    confidence: float


class TooCostly(Exception):
    """The probe asked for more evaluations than it may have."""


class Adviser:
    def __init__(self, selector: SelectorLike, box: Floats, thorough: bool = False) -> None:
        """A user's selector is read and checked at once, before any evaluation is paid for.

        If it is `thorough`, the selector sees its whole probe, and does not stop early.
        """
        if not isinstance(selector, Selector | str | Path | None):
            raise InputError(f"selector={selector!r}: must be a Selector, or a file from `optscape export`")
        self._own = Selector.load(selector) if isinstance(selector, str | Path) else selector
        self._box, self._thorough = box, thorough
        if self._own and len(box):
            self._own.fitted(len(box))
            if self._own.representation:
                self._own.probe.check(len(box))
                self._own.representation.check(len(box))

    @property
    def selector(self) -> Selector:
        return self._own or _shipped()

    def require_solvers(self) -> None:
        if self._own and (missing := [name for name in self._own.options if name not in self._own.solvers]):
            raise InputError(
                f"the selector chooses among solvers that optscape cannot run ({', '.join(missing[:3])}): "
                "train it with performance=live, or use it with `recommend`"
            )

    def solver(self, name: str) -> Optimizer:
        return self.selector.solvers.get(name) or SOLVERS[name]

    def advise(self, evaluate: Evaluate, seed: int, allowance: float = np.inf) -> Advice:
        """Raises `TooCostly` in place of going past `allowance` evaluations."""
        decision = self._decide(_Probed(evaluate, self._box, allowance), seed)
        trust = 1 if self._own else TRUST
        shares = {name: (1 - trust) * share for name, share in FIXED.items()}
        for option, share in zip(decision.options[-1].tolist(), decision.shares[-1].tolist(), strict=True):
            name = self.selector.options[option]
            shares[name] = shares.get(name, 0) + trust * share
        ranked = sorted(shares, key=lambda name: -shares[name])
        return Advice(
            {name: round(shares[name], 4) for name in ranked if shares[name]}, float(decision.confidence[-1])
        )

    def _decide(self, problem: "_Probed", seed: int) -> Decision:
        selector, size = self.selector, problem.dimension
        if selector.representation is None:
            return selector.decide_on(np.empty((1, 0)), size)
        if isinstance(selector.probe, SequentialProbe):
            return self._block_by_block(selector.probe, problem, seed)
        cases = [Case(1, size, 1 + instance, 0, 0) for instance in range(selector.merged or 1)]
        batches = [list(selector.probe.observe(problem, case, seed))[-1] for case in cases]
        x, y, rows = (np.concatenate([vars(batch)[key] for batch in batches]) for key in ("x", "y", "rows"))
        return selector.decide(Batch(x, _finite(y), self._box, rows, population=batches[0].population))

    def _block_by_block(self, probe: SequentialProbe, problem: "_Probed", seed: int) -> Decision:
        selector, decision = self.selector, None
        if self._thorough:
            patient = selector.model.never_stopping
            fits = {key: replace(fit, model=patient(fit.model)) for key, fit in selector.fits.items()}
            selector = replace(selector, fits=fits)
        with suppress(TooCostly):
            for unit, y in probe.blocks(problem.evaluate_unit, problem.dimension, seed):
                case = Case(1, problem.dimension, 1, 0, 0)
                decision = selector.decide(Batch.of_unit_points(unit, y, self._box, case))
                if np.any(decision.stop):
                    break
        if decision is None:
            raise TooCostly
        return decision


class _Probed(Problem):
    def __init__(self, evaluate: Evaluate, box: Floats, allowance: float) -> None:
        self._evaluate, self.bounds, self._allowance = evaluate, box, allowance

    def evaluate(self, x: Floats) -> Floats:
        low, high = self.bounds.T
        return self.evaluate_unit(((x - low) / (high - low)).clip(0, 1))

    def evaluate_unit(self, unit: Floats) -> Floats:
        if len(unit) > self._allowance:
            raise TooCostly
        self._allowance -= len(unit)
        return self._evaluate(unit)


def _finite(y: Floats) -> Floats:
    """Features refuse a failure, so it takes the worst real value."""
    return np.where(y < np.inf, y, y[y < np.inf].max() if (y < np.inf).any() else 0)


@cache
def _shipped() -> Selector:
    return Selector.load(SHIPPED)
