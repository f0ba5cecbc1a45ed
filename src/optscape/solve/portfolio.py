"""The optimiser that `minimize` runs, as a component that a study can run, sweep and record."""

from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat

from optscape.core.history import Evaluation, History
from optscape.core.space import Space
from optscape.core.targets import components
from optscape.optimizers.base import OneObjectiveSolver, Optimizer
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.hopping import Hopping
from optscape.optimizers.lshade import Lshade
from optscape.optimizers.objective import Objective
from optscape.optimizers.quadratic import Quadratic
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.solve.advice import SHIPPED, Adviser, Plan, SelectorLike
from optscape.solve.allocation import Allocation
from optscape.solve.proposer import Proposer
from optscape.solve.scheduler import Budget
from optscape.solve.selector import Selector

DEFAULT = Plan(
    solvers={
        "quadratic": Quadratic(),
        "surrogate_cmaes": SurrogateCmaes(),
        "brent_step": BrentStep(),
        "hopping": Hopping(),
        "lshade": Lshade(),
    },
    shares={"quadratic": 0.28, "surrogate_cmaes": 0.32, "brent_step": 0.28, "hopping": 0.06, "lshade": 0.06},
)


class Portfolio(Optimizer):
    """Several solvers that share an incumbent and a budget, which moves to whichever is gaining.

    Examples
    --------
    >>> portfolio = Portfolio(solvers={"quadratic": Quadratic(), "lshade": Lshade()}, selector=False)
    >>> portfolio(lambda x: ((x - [1, 2]) ** 2).sum(), bounds=[(-5, 5)] * 2, budget=30).x.round(6)
    array([1., 2.])
    """

    solvers: Annotated[dict[str, OneObjectiveSolver], Field(min_length=1)] = DEFAULT.solvers
    #: The solvers' weights where no selector advises. A solver that is not listed gets the mean weight.
    shares: Annotated[dict[str, PositiveFloat], Field(min_length=1)] = DEFAULT.shares
    allocation: Allocation = Allocation()
    #: True for the shipped selector, False for none, or a file from `optscape export`.
    selector: bool | str = True

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        # The generator's own seed makes this the very run that `minimize` makes with that seed.
        seed = getattr(rng.bit_generator.seed_seq, "entropy", 0)
        history, budget = History(), Budget(objective.remaining)
        with closing(self.start(Space(objective.problem.bounds), history, budget, seed)) as proposer:
            while request := proposer.ask():
                budget.left -= 1
                history.add(Evaluation(request.x, value := objective(request.x), request.source))
                proposer.tell(request, value)

    def start(
        self, space: Space, history: History, budget: Budget, seed: int, selector: SelectorLike | None = None
    ) -> Proposer:
        """Begin a run that the caller drives, and records in `history`. `selector` overrides the setting."""
        adviser = self.adviser(space, selector) if self.selector or selector is not None else None
        if adviser:
            adviser.require_solvers()
        return Proposer(self.plan(), self.allocation, adviser, space, history, budget, seed)

    def plan(self) -> Plan:
        """The solvers and their shares before any advice."""
        # The order decides the random streams, so it must not depend on how the settings were written.
        names = sorted(self.solvers, key=lambda name: ([*DEFAULT.solvers, name].index(name), name))
        weights = {name: self.shares.get(name, fmean(self.shares.values())) for name in names}
        total = sum(weights.values())
        return Plan(self.solvers, {name: round(weight / total, 12) for name, weight in weights.items()})

    def adviser(self, space: Space, selector: SelectorLike | None = None) -> Adviser:
        """What asks the selector. The shipped one adds solvers of its own only to the default five."""
        if selector is None and isinstance(self.selector, str):
            selector = self.selector
        default = self.solvers.keys() == DEFAULT.solvers.keys()
        return Adviser(selector, space.dimension, self.plan(), self.allocation.selector_weight, default)

    def files(self) -> tuple[Path, ...]:
        return (SHIPPED if self.selector is True else Path(self.selector),) if self.selector else ()

    def modules(self) -> tuple[str, ...]:
        held = (vars(Selector.load(path)) for path in self.files())
        parts = [part for settings in held for part in components(settings)]
        return tuple(module for part in parts for module in (type(part).__module__, *part.modules()))
