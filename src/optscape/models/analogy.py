"""Which training functions an unknown function resembles, in the ways that matter to solvers.

A ridge regression maps the mean of a probe's blocks to each solver's log cost. Two functions resemble each
other if their predicted costs are close. Shapes use N rows, T blocks, F features and K solvers.
"""

from dataclasses import dataclass

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints, State
from optscape.models.recognition import softmax
from optscape.models.schedules import UNIFORM_SHARE, ScheduleCosts

_RIDGE_PENALTY = 0.3
# Costs are capped at this, so that the regression spends no effort on how bad a hopeless solver is.
_MAX_COST = 100.0


def running_means(blocks: Floats) -> Floats:
    """Return the mean of the blocks so far, after each block, with shape (N, T, F).

    The first blocks of a probe leave some columns at zero, so a column counts only where it is filled.
    """
    return blocks.cumsum(axis=1) / np.maximum((blocks != 0).cumsum(axis=1, dtype=np.float32), 1)


@dataclass(frozen=True)
class RidgeStatistics:
    """The sufficient statistics of the ridge regression, which make it cheap to leave functions out.

    Attributes
    ----------
    log_costs : ndarray, shape (dimensions, functions, K)
        The regression's targets.
    means : ndarray, shape (dimensions, functions, T, F)
        The mean features of each problem's rows.
    scatter : ndarray, shape (functions, T, F, F)
        The covariance of a function's rows about their problem's mean.
    """

    log_costs: Floats
    means: Floats
    scatter: Floats

    @classmethod
    def of(cls, summaries: Floats, problem_index: Ints, table: ScheduleCosts) -> "RidgeStatistics":
        """Compute them from the rows' `running_means`, and the index of each row's problem in `table`."""
        problems = table.costs.problems
        means = np.array([summaries[problem_index == index].mean(axis=0) for index in range(len(problems))])
        scatter = []
        for function in table.functions:
            rows = problems["function"][problem_index] == function
            residuals = (summaries[rows] - means[problem_index[rows]]).transpose(1, 0, 2).copy()
            scatter.append(residuals.mT @ residuals / rows.sum())
        log_costs = table.on_grid(np.log(np.minimum(table.costs.values, _MAX_COST)))
        return cls(log_costs, table.on_grid(means), np.array(scatter))

    def fit(self, kept: Bools) -> State:
        """Fit the regression to the `kept` functions. Return its `mapping`, and their `centres` under it."""
        means, log_costs = self.means[:, kept], self.log_costs[:, kept]
        centred = means - means.mean(axis=1, keepdims=True)
        x = centred.reshape(-1, *means.shape[2:]).transpose(1, 2, 0).copy()
        y = (log_costs - log_costs.mean(axis=1, keepdims=True)).reshape(-1, log_costs.shape[2])
        covariance = x @ x.mT / len(y) + self.scatter[kept].mean(axis=0)
        ridge = _RIDGE_PENALTY * (covariance + 1e-3) * np.eye(x.shape[1])
        mapping = np.linalg.solve(covariance + ridge, x @ y / len(y))
        spread = np.sqrt(((x.mT @ mapping) ** 2).sum(axis=2).mean(axis=1))
        mapping = (mapping / np.maximum(spread, 1e-9)[:, None, None]).astype(np.float32)
        return {"mapping": mapping, "centres": means.transpose(0, 2, 1, 3) @ mapping}


def distances(state: State, summaries: Floats, dimension: int) -> Floats:
    """Return each row's squared distance to each function after each block: (N, T, functions).

    A term that is the same for all functions is left out.
    """
    count = summaries.shape[1]
    centres = state["centres"][dimension, :count]
    predictions = summaries.transpose(1, 0, 2) @ state["mapping"][:count]
    return ((centres**2).sum(axis=2)[:, None] - 2 * predictions @ centres.mT).transpose(1, 0, 2)


def probabilities(distances: Floats, width: float) -> Floats:
    """Turn squared distances into probabilities over the functions, with a kernel of this `width`."""
    nearness = softmax(-distances / width)
    return ((1 - UNIFORM_SHARE) * nearness + UNIFORM_SHARE / distances.shape[-1]).astype(np.float32)
