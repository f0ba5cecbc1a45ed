"""L-SHADE (Tanabe and Fukunaga, 2014): differential evolution that adapts F and Cr, and shrinks."""

from collections.abc import Callable
from typing import NoReturn

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.base import CONVERGED, Optimizer
from optscape.optimizers.objective import Objective

# The number H of successful pairs (F, Cr) that are remembered.
_MEMORY_SIZE = 6
# The fraction p of the population from which current-to-pbest draws its good member.
_P_BEST = 0.11
# The size of the archive of replaced parents, relative to the population's.
_ARCHIVE_RATE = 2.6
_MIN_POPULATION = 4


class Lshade(Optimizer):
    """L-SHADE, with restarts.

    Its population shrinks over a planned budget. Since a solver in a portfolio does not know its budget, the
    first run plans a short one, and each restart doubles it.

    Parameters
    ----------
    members_per_dimension : int
        The initial population has 6 members, plus this many per variable.
    planned_per_dimension : int
        The evaluations per variable over which the first run shrinks to four members.
    """

    members_per_dimension: PositiveInt = 4
    planned_per_dimension: PositiveInt = 300

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        planned = self.planned_per_dimension * objective.dimension
        while True:
            self._run(objective, rng, planned)
            planned = min(2 * planned, 2**40)

    def first_size(self, dimension: int) -> int:
        """The number of members with which a run begins."""
        return 6 + self.members_per_dimension * dimension

    def _run(self, objective: Objective, rng: np.random.Generator, planned: int) -> None:
        members = rng.random((self.first_size(objective.dimension), objective.dimension))
        evolve(
            members,
            lambda unit: objective.batch(objective.from_unit(unit)),
            lambda y, _: y,
            rng,
            planned,
            objective.workers,
        )


def evolve(
    members: Floats,
    measure: Callable[[Floats], Floats],
    score: Callable[[Floats, float], Floats],
    rng: np.random.Generator,
    planned: int,
    workers: int = 1,
) -> Floats:
    """Make one run from these members of the unit cube, and return the best one.

    `measure` evaluates members. `score` turns its results into one number for each, given the share of the
    `planned` evaluations that is spent. The population does not shrink below the number of `workers`.
    """
    initial = spent = len(members)
    measured, archive = measure(members), members[:0]
    memory, successes, values = np.full((_MEMORY_SIZE, 2), 0.5), 0, score(measured, 0)
    while values.max() - values.min() > CONVERGED * abs(values.min()) and spent < 1.5 * planned:
        size = max(
            _MIN_POPULATION,
            min(workers, initial),
            round(initial + (_MIN_POPULATION - initial) * spent / planned),
        )
        survivors = values.argsort()[:size]
        members, measured, values = members[survivors], measured[survivors], values[survivors]
        f_cr = _draw_f_cr(memory[rng.integers(_MEMORY_SIZE, size=size)], rng)
        trials = _trials(members, archive, f_cr, rng)
        trial_values = score(of_trials := measure(trials), spent / planned)
        spent += size
        if (better := trial_values < values).any():
            gains = np.minimum(values[better] - trial_values[better], 1e300)
            weights, successful = gains / gains.max(), f_cr[better]
            # The weighted Lehmer mean.
            memory[successes % _MEMORY_SIZE] = weights @ successful**2 / (weights @ successful + 1e-300)
            archive = np.concatenate([members[better], archive])[: int(_ARCHIVE_RATE * size)]
            successes += 1
        kept = trial_values <= values
        members[kept], measured[kept] = trials[kept], of_trials[kept]
        values = score(measured, spent / planned)
    return members[values.argmin()]


def _draw_f_cr(means: Floats, rng: np.random.Generator) -> Floats:
    """Draw F from the positive part of a Cauchy distribution and Cr from a normal one, as (n, 2)."""
    f, cr = means.T
    f = f + 0.1 * np.tan(rng.uniform(np.arctan(-f / 0.1), np.pi / 2))
    return np.column_stack([f, cr + 0.1 * rng.standard_normal(len(cr))]).clip(0, 1)


def _trials(members: Floats, archive: Floats, f_cr: Floats, rng: np.random.Generator) -> Floats:
    """Return the trials of current-to-pbest/1/bin, for members that are sorted best first."""
    size, dimension = members.shape
    pool = np.concatenate([members, archive])
    p_best = rng.integers(max(2, round(_P_BEST * size)), size=size)
    r1 = (np.arange(size) + rng.integers(1, size, size)) % size
    r2 = (r1 + rng.integers(1, len(pool), size)) % len(pool)
    mutants = members + f_cr[:, :1] * (members[p_best] - members + members[r1] - pool[r2])
    mutants = np.where(mutants < 0, members / 2, np.where(mutants > 1, (members + 1) / 2, mutants))
    crossed = rng.random(members.shape) < f_cr[:, 1:]
    crossed[np.arange(size), rng.integers(dimension, size=size)] = True
    return np.where(crossed, mutants, members)
