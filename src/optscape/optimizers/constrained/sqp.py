"""A derivative-free SQP and Gauss-Newton method, restarted."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Bools, Floats
from optscape.core.history import Evaluation
from optscape.optimizers.base import Optimizer
from optscape.optimizers.constrained.chart import random_points
from optscape.optimizers.constrained.edge import EdgeSearch
from optscape.optimizers.constrained.outputs import rank
from optscape.optimizers.constrained.search import LocalSqp
from optscape.optimizers.local_search import mirrored
from optscape.optimizers.objective import Objective

#: The first trust region of a search from the incumbent, and from next to it.
POLISHING_RADIUS = 0.02
HOPPING_RADIUS = 0.1
#: An incumbent is polished again if it has gained this share of its value since it last was.
LEAST_GAIN = 1e-7
#: The share of restarts that keep most of the incumbent.
HOPS = 0.5


class Sqp(Optimizer):
    """A trust-region method that models the value, each residual and each constraint from the same points.

    Parameters
    ----------
    radius : float
        The first trust region of a search, as a share of the box's width.
    centred : bool
        Whether the first search starts from the best known point, `x0` or the middle of the box.

    Examples
    --------
    >>> import optscape
    >>> problem = optscape.problem("bbob_constrained", function=3, dimension=5)
    >>> Sqp()(problem, budget=40).fun - problem.optimum < 1e-6
    True
    """

    radius: float = Field(default=0.2, gt=0, le=0.5)
    centred: bool = True

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        first = first_guess(objective)
        if self.centred:
            known = objective.shared() or objective.evaluate(first[None])
            search_from(objective, known, self.radius, rng, special=True)
        # Only one solver of a portfolio polishes, since all would polish the same point.
        polished = (np.inf, np.inf) if self.centred else (-np.inf, -np.inf)
        neighbours: list[Floats] = []
        while True:
            best = objective.history.best
            if best and _has_gained(rank(best), polished):
                # New first moves also find what an output has come to depend on.
                polished, neighbours = rank(best), _neighbours(objective, best.x, rng)
                search_from(objective, [best], POLISHING_RADIUS, rng)
            elif neighbours:
                polish(objective, objective.evaluate(neighbours.pop()[None]), rng)
            elif best and best.status == "ok" and rng.random() < HOPS:
                search_from(objective, objective.evaluate(_hop(objective, best.x, rng)), HOPPING_RADIUS, rng)
            else:
                # The best of a sample favours wide basins, and a single point gives narrow ones their chance.
                count = objective.dimension + 1 if rng.random() < 0.5 else 1
                points = objective.from_unit(random_points(objective, first, count, rng))
                search_from(objective, objective.evaluate(points), self.radius, rng)


def first_guess(objective: Objective) -> Floats:
    """`x0`, or else the middle of the box."""
    return objective.from_unit(np.full(objective.dimension, 0.5)) if objective.x0 is None else objective.x0


def search_from(
    objective: Objective,
    starts: list[Evaluation],
    radius: float,
    rng: np.random.Generator,
    special: bool = False,
    fixed: Bools | None = None,
) -> Evaluation:
    """Run one local search from the best of the starts, and give its end. By default, choices are `fixed`."""
    start = min(starts, key=rank)
    free = (objective.width > 0) & ~(objective.space.unordered if fixed is None else fixed)
    if start.failed or not free.any():
        return start
    search = LocalSqp(objective, start, free, radius)
    end = search.run(rng, special, starts if special else [])
    best, reals = objective.history.best, free & ~objective.space.discrete
    # Samples never meet an equality, and noise or rounding gets every search stuck in the end.
    samples_help = reals.any() and start.equalities is None and not objective.error
    if search.stuck and samples_help and best and end.y <= objective.fun < np.inf:
        return EdgeSearch(objective, best, reals).run(rng)
    return end


def polish(objective: Objective, starts: list[Evaluation], rng: np.random.Generator) -> None:
    """Search in the real variables alone, with a small first trust region."""
    search_from(objective, starts, POLISHING_RADIUS, rng, fixed=objective.space.discrete)


def _has_gained(now: tuple[float, float], before: tuple[float, float]) -> bool:
    if now[0] or before[0]:
        return now[0] < 0.5 * before[0]
    return now[1] < before[1] - LEAST_GAIN * abs(now[1])


def _neighbours(objective: Objective, x: Floats, rng: np.random.Generator) -> list[Floats]:
    """The points, in random order, at which one integer is one more or less, or one choice is another."""
    space, points = objective.space, []
    for k in np.flatnonzero(space.discrete):
        own = objective.to_problem(x)
        low, high = space.bounds[column := space.free[k]]
        for value in np.arange(low, high + 1) if space.unordered[k] else own[column] + np.array([-1, 1]):
            if low <= value <= high and value != own[column]:
                points.append(np.where(np.arange(len(own)) == column, value, own))
    return list(rng.permutation(objective.from_problem(np.array(points)))) if points else []


def _hop(objective: Objective, x: Floats, rng: np.random.Generator) -> Floats:
    """A point (1, D) for which a few variables of x are drawn anew, or all are moved a little."""
    unit, size = objective.to_unit(x), objective.dimension
    if rng.random() < 0.5:
        redrawn = rng.permutation(size)[: rng.integers(1, 4)]
        unit[redrawn] = random_points(objective, x, 1, rng)[0, redrawn]
    else:
        spread = 10 ** rng.uniform(-1.5, -0.7) * np.minimum(objective.space.first_steps * 2, 1)
        unit = mirrored(unit + spread * rng.standard_normal(size))
    return objective.from_unit(unit[None])
