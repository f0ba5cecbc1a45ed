"""Which solvers suit each kind of problem. The kind is the surest thing to select by, and costs no probe."""

from typing import NamedTuple

from optscape.solve.strategy import Strategy


class Kind(NamedTuple):
    """What is known of a problem from its variables, its budget and the form of its answers."""

    #: The number of free variables, how many of them are integers or choices, and how many are choices.
    dimension: int
    discrete: int
    unordered: int
    budget: int
    objectives: int
    #: Whether the function returns constraints, and whether the user has stated any.
    constraints: bool
    known_constraints: bool
    residuals: bool
    noisy: bool
    #: How many points are evaluated at once.
    workers: int


def strategy_for(kind: Kind) -> Strategy | None:
    """The specialists for a kind of problem, or None where the solvers for a plain box serve best."""
    if kind.objectives > 1:
        from optscape.optimizers.biobjective.nsga2 import Nsga2

        return Strategy(solvers={"nsga2": Nsga2()}, selector=False)
    return None
