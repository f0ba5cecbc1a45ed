"""Which solvers suit each kind of problem. The kind is the surest thing to select by, and costs no probe."""

from typing import Any, NamedTuple, Self

from optscape.core.space import Space
from optscape.optimizers.base import Optimizer
from optscape.optimizers.bayesian import Bayesian
from optscape.optimizers.margin_cmaes import MarginCmaes
from optscape.optimizers.mixed_hopping import MixedHopping
from optscape.solve.allocation import Allocation
from optscape.solve.strategy import Strategy

#: With fewer evaluations for each variable, a population under constraints would get nowhere.
EVOLUTION_BUDGET = 200
#: Up to this budget, mixed variables get no population. Beyond it, the Gaussian process's share falls.
SMALL_BUDGET = 200
#: Under noise, CMA-ES has as large a share as the Gaussian process at so many evaluations for each variable.
EVEN_SHARES_BUDGET = 80
#: With more variables, a Gaussian process of a hundred points learns too little to be worth its time.
MOST_BAYESIAN_VARIABLES = 40
#: A larger budget is one that a time limit or a target will cut short, so shares are set for a moderate one.
MOST_PLANNED_BUDGET = 10**6
MODERATE_BUDGET = 500


class Kind(NamedTuple):
    """What is known of a problem from its variables, its budget and the form of its answers."""

    #: The number of free variables, how many of them are integers or choices, and how many are choices.
    dimension: int
    discrete: int
    unordered: int
    budget: int
    objectives: int = 1
    #: Whether the function returns constraints, and whether the user has stated any.
    constraints: bool = False
    known_constraints: bool = False
    residuals: bool = False
    noisy: bool = False
    #: How many points are evaluated at once.
    workers: int = 1

    @classmethod
    def of(cls, space: Space, budget: int, **answers: Any) -> Self:
        """The kind of a problem on this space. The other fields come as keywords."""
        return cls(space.dimension, int(space.discrete.sum()), int(space.unordered.sum()), budget, **answers)

    @property
    def likely_budget(self) -> int:
        """The evaluations to plan for."""
        return self.budget if self.budget <= MOST_PLANNED_BUDGET else MODERATE_BUDGET


def strategy_for(kind: Kind) -> Strategy | None:
    """The specialists for a kind of problem, or None where the solvers for a plain box serve best."""
    if kind.objectives > 1:
        from optscape.optimizers.multiobjective.screening import HypervolumeScreening

        return Strategy(solvers={"hypervolume_screening": HypervolumeScreening()}, selector=False)
    if kind.constraints or kind.known_constraints or kind.residuals:
        return _for_constraints_and_residuals(kind)
    if kind.noisy:
        return _for_noise(kind)
    return _for_mixed_variables(kind) if kind.discrete else None


def _for_mixed_variables(kind: Kind) -> Strategy:
    """A Gaussian process opens, and descents refine the reals. No solver depends on the order of options."""
    solvers: dict[str, Optimizer] = {"mixed_hopping": MixedHopping()}
    if kind.dimension <= MOST_BAYESIAN_VARIABLES:
        solvers["bayesian"] = Bayesian()
    if kind.budget > SMALL_BUDGET or "bayesian" not in solvers:
        solvers["margin_cmaes"] = MarginCmaes()
    bayesian_share = min(1, SMALL_BUDGET / kind.likely_budget)
    shares = {"bayesian": bayesian_share, "margin_cmaes": 0.8, "mixed_hopping": 0.4}
    allocation = Allocation(opener="bayesian", opening=10, lead_share=1)
    return Strategy(solvers=solvers, shares=shares, allocation=allocation, selector=False)


def _for_noise(kind: Kind) -> Strategy:
    """A Gaussian process makes the most of few evaluations, and a growing population of many."""
    solvers: dict[str, Optimizer] = {"margin_cmaes": MarginCmaes(noisy=True)}
    if kind.dimension <= MOST_BAYESIAN_VARIABLES:
        solvers["bayesian"] = Bayesian(noisy=True)
    population_share = (kind.likely_budget / (EVEN_SHARES_BUDGET * kind.dimension)) ** 2
    shares = {"bayesian": 1, "margin_cmaes": population_share}
    # Under noise a gain is mostly luck, so it moves no share.
    allocation = Allocation(opener="bayesian", opening=5, lead_share=0, share_half_life=1e9)
    return Strategy(solvers=solvers, shares=shares, allocation=allocation, selector=False)


def _for_constraints_and_residuals(kind: Kind) -> Strategy:
    """Models of each output open, and evolution takes over where the problem is rugged."""
    from optscape.optimizers.constrained.de import ConstrainedDe
    from optscape.optimizers.constrained.sqp import Sqp
    from optscape.optimizers.constrained.surface import ResponseSurface

    solvers: dict[str, Optimizer] = {"restarts": Sqp(centred=False)}
    if kind.budget >= EVOLUTION_BUDGET * kind.dimension:
        solvers["constrained_de"] = ConstrainedDe()
    if kind.noisy:
        # Under noise a gain is mostly luck, so it moves no share.
        solvers["response_surface"], shares = ResponseSurface(), {"response_surface": 12.0}
        allocation = Allocation(opener="response_surface", lead_share=0, share_half_life=1e9)
        if kind.unordered and kind.dimension <= MOST_BAYESIAN_VARIABLES:
            # A response surface keeps the choices that it starts with.
            solvers["bayesian"], shares["bayesian"] = Bayesian(noisy=True), shares["response_surface"]
            allocation = allocation.replace(opener="bayesian", opening=8)
    else:
        # A search may creep along a valley that leads nowhere, so its lead is short.
        solvers["sqp"], shares = Sqp(), {"sqp": 1.0}
        allocation = Allocation(opener="sqp", opening=20, patience=15, lead_share=2, lead_duration=30)
    shares = dict.fromkeys(solvers, 1.0) | shares
    return Strategy(solvers=solvers, shares=shares, allocation=allocation, selector=False)
