"""Several solvers in turns, each as if it ran alone."""

from collections.abc import Sequence
from contextlib import ExitStack, closing

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.optimizers.base import Optimizer, quietly
from optscape.optimizers.objective import Objective, Result
from optscape.optimizers.suspended import Suspended, Waiting


def run_schedule(
    solvers: Sequence[Optimizer],
    shares: Sequence[float],
    problem: Problem,
    *,
    budget: int,
    seed: int = 0,
    target: float | None = 1e-8,
) -> Result:
    """Interleave solvers, one evaluation at a time, until `budget` evaluations in all or the target.

    They share nothing, and each makes the run that it makes alone with this seed. So one that needs n
    evaluations alone ends the schedule within n / share, for shares that sum to 1.

    Parameters
    ----------
    solvers : sequence of Optimizer
    shares : sequence of float
        Each solver's share of the evaluations.
    problem, budget, seed, target
        As in calling an `Optimizer`.

    Returns
    -------
    Result
    """
    if len(solvers) != len(shares) or min(shares, default=-1) < 0 or not sum(shares) > 0:
        raise InputError(f"shares={shares!r}: needs a share for each solver, none negative and not all 0")
    objective = Objective(problem, budget, target)
    with quietly(), ExitStack() as stack:
        loops = {
            stack.enter_context(closing(_alone(solver, problem.bounds, budget, seed))): share
            for solver, share in zip(solvers, shares, strict=True)
            if share
        }
        spent = dict.fromkeys(loops, 0)
        while objective.remaining:
            loop = min(loops, key=lambda loop: (spent[loop] + 1) / loops[loop])
            slot = loop.hand_out()
            assert slot is not None
            assert loop.points is not None
            loop.values[slot] = objective(loop.points[slot])
            spent[loop] += 1
            if not loop.ready:
                loop.resume()
    return objective.result()


def _alone(solver: Optimizer, bounds: Floats, budget: int, seed: int) -> Suspended:
    return Suspended(lambda: solver.solve(Objective(Waiting(bounds), budget), np.random.default_rng(seed)))
