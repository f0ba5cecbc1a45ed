"""A steady-state evolutionary algorithm for rugged problems, which chooses among several moves."""

import math
from bisect import bisect_left
from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import CONVERGED, Optimizer
from optscape.optimizers.moves import Plan, Planner
from optscape.optimizers.objective import Objective

#: The trials of one generation, unless there are more workers.
GENERATION = 6
GENERATIONS_PER_PLAN = 10
FEWEST_MEMBERS = 6
MOST_MEMBERS = 500
#: The first population is at most this times the square root of the budget, so that it can converge.
MEMBERS_PER_ROOT_BUDGET = 0.45
#: A run has stalled after so many trials per member without a gain of `STALL_GAIN` times its spread.
STALL_TRIALS_PER_MEMBER = 75
STALL_GAIN = 0.1
#: A run is given up once it is behind the incumbent by so many times its spread.
HOPELESS_SPREADS = 43
#: The distance between members at which a run ends, if it holds the incumbent and if it does not.
LEADING_TOLERANCE = 1e-10
TRAILING_TOLERANCE = 1e-4


class SteadyState(Optimizer):
    """A small population whose trials come from nine kinds of move, chosen by their recent success.

    It suits rugged problems that are partly separable, such as sums of terms with penalties.

    Parameters
    ----------
    members : float
        The first population has this many members, times the square root of the dimension, if the budget
        allows it.
    growth : float
        Each restart multiplies the population by this.
    """

    members: float = Field(default=9.0, gt=0, allow_inf_nan=False)
    growth: float = Field(default=1.6, ge=1, allow_inf_nan=False)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        affordable = MEMBERS_PER_ROOT_BUDGET * math.sqrt(objective.left)
        wanted = min(self.members * math.sqrt(objective.dimension), affordable)
        while True:
            size = max(int(min(wanted, MOST_MEMBERS)), FEWEST_MEMBERS, objective.allotted)
            _evolve(Population(objective, rng.random((size, objective.dimension))), rng)
            wanted *= self.growth


class Population:
    """Members of the unit cube, which each trial joins at once if it beats its rival.

    Attributes
    ----------
    points : ndarray of shape (2 * size + 1, D)
        The members, best first. Then as many that were replaced lately, and last the incumbent.
    values : list of float
        The members' values, in rising order.
    """

    def __init__(self, objective: Objective, members: Floats) -> None:
        values = objective.batch(objective.from_unit(members))
        order = values.argsort(kind="stable")
        self.objective, self.size = objective, len(members)
        self.points = np.concatenate([members[order], members, members[:1]])
        self.values: list[float] = values[order].tolist()
        self._replaced = 0
        self._incumbent_value = math.inf

    @property
    def spread(self) -> float:
        """How far the median value lies above the best."""
        return self.values[self.size // 2] - self.values[0]

    def finished(self) -> bool:
        """Whether it has converged, or is too far behind the incumbent to catch up."""
        best, behind = self.values[0], self.values[0] - self.objective.fun
        distance = np.abs(self.points[self.size // 2] - self.points[0]).max()
        return (
            best == math.inf
            or self.spread <= max(CONVERGED * abs(best), behind / HOPELESS_SPREADS)
            or distance < (TRAILING_TOLERANCE if behind > 0 else LEADING_TOLERANCE)
        )

    def advance(self, plan: Plan, generation: slice) -> list[float]:
        """Evaluate some of the plan's trials, select, and return their rewards from 0 to 1."""
        objective, values, spread = self.objective, self.values, self.spread
        if objective.fun < self._incumbent_value:
            self.points[-1], self._incumbent_value = objective.to_unit(objective.x), objective.fun
        ranks = plan.parents[generation].tolist()
        parent_values = [values[rank] if rank < self.size else self._incumbent_value for rank in ranks]
        trials = self._trials(plan, generation)
        found = objective.batch(objective.from_unit(trials)).tolist()
        rewards = []
        for trial, value, rank, parent_value, elitist in zip(
            trials, found, ranks, parent_values, plan.elitist[generation], strict=True
        ):
            gain = parent_value - value if value < parent_value else 0
            rewards.append(math.sqrt(gain / spread) if gain < spread else float(gain > 0))
            if rank >= self.size:
                # Another basin's point would take the population over, and end its own search.
                if gain and parent_value == values[0]:
                    self._replace(0, trial, value)
            elif elitist:
                # A trial with its parent's value is most likely a copy of it.
                if value != parent_value:
                    self._replace(self.size - 1, trial, value)
            elif value <= parent_value:
                # Earlier trials of this generation may have changed the parent's rank.
                moved = values[rank] != parent_value
                self._replace(
                    bisect_left(values, parent_value, hi=self.size - 1) if moved else rank, trial, value
                )
        return rewards

    def _trials(self, plan: Plan, generation: slice) -> Floats:
        parents = self.points.take(plan.parents[generation], axis=0)
        steps = plan.factors[generation] * (plan.weights[generation] @ self.points) + plan.jumps[generation]
        trials = parents + steps
        inside = np.minimum(np.maximum(trials, 0), 1)
        return np.where(inside == trials, trials, parents + plan.reaches[generation] * (inside - parents))

    def _replace(self, rival: int, trial: Floats, value: float) -> None:
        """Put a trial in place of the member of this rank, unless it is worse."""
        points, values = self.points, self.values
        if value > values[rival]:
            return
        points[self.size + self._replaced % self.size] = points[rival]
        self._replaced += 1
        rank = bisect_left(values, value)
        points[rank + 1 : rival + 1] = points[rank:rival]
        points[rank] = trial
        del values[rival]
        values.insert(rank, value)


def _evolve(population: Population, rng: np.random.Generator) -> None:
    """Make one run, until the population has finished or stalled."""
    objective = population.objective
    planner = Planner(population.size, objective.dimension, rng)
    to_beat, idle = population.values[0], 0
    while not population.finished() and idle < STALL_TRIALS_PER_MEMBER * population.size:
        at_once = max(GENERATION, objective.allotted)
        plan = planner.plan(count := at_once * GENERATIONS_PER_PLAN)
        rewards: list[float] = []
        for start in range(0, count, at_once):
            rewards += population.advance(plan, slice(start, start + at_once))
        planner.learn(plan, np.array(rewards))
        idle += count
        if population.values[0] < to_beat - STALL_GAIN * population.spread:
            to_beat, idle = population.values[0], 0
