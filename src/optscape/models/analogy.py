"""Which known functions an unknown one resembles, in the ways that matter to solvers.

A ridge regression maps the mean of a probe's blocks to each solver's log cost. A function resembles
those whose rows map to the same place.
"""

from dataclasses import dataclass

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints, State
from optscape.models.recognition import softmax
from optscape.models.schedules import Portfolio

_RIDGE = 0.3
# Beyond this a solver is simply bad, and the regression should not ask how bad.
_HOPELESS = 100.0
#: This share of the belief always goes to all functions alike.
DOUBT = 0.15


def running_means(blocks: Floats) -> Floats:
    """(N, T, F). Blocks of the first line repeat each other, so each column counts where it is filled."""
    return blocks.cumsum(axis=1) / np.maximum((blocks != 0).cumsum(axis=1, dtype=np.float32), 1)


@dataclass(frozen=True)
class Moments:
    """All that a fit needs of the rows, so that leaving functions out costs next to nothing."""

    #: (dimensions, functions, K): the log costs.
    logs: Floats
    means: Floats  # (dimensions, functions, T, F)
    #: (functions, T, F, F): the scatter of a function's rows about their problem's mean.
    scatter: Floats

    @classmethod
    def of(cls, summaries: Floats, lines: Ints, portfolio: Portfolio) -> "Moments":
        """`lines` is the problem of each row."""
        problems = portfolio.problems.problems
        means = np.array([summaries[lines == line].mean(axis=0) for line in range(len(problems))])
        scatter = []
        for function in portfolio.functions:
            own = problems["function"][lines] == function
            residuals = (summaries[own] - means[lines[own]]).transpose(1, 0, 2).copy()
            scatter.append(residuals.mT @ residuals / own.sum())
        logs = portfolio.arranged(np.log(np.minimum(portfolio.problems.values, _HOPELESS)))
        return cls(logs, portfolio.arranged(means), np.array(scatter))

    def fit(self, kept: Bools) -> State:
        """From the `kept` functions alone."""
        means, logs = self.means[:, kept], self.logs[:, kept]
        x = (
            (means - means.mean(axis=1, keepdims=True))
            .reshape(-1, *means.shape[2:])
            .transpose(1, 2, 0)
            .copy()
        )
        y = (logs - logs.mean(axis=1, keepdims=True)).reshape(-1, logs.shape[2])
        covariance = x @ x.mT / len(y) + self.scatter[kept].mean(axis=0)
        ridge = _RIDGE * (covariance + 1e-3) * np.eye(x.shape[1])
        mapping = np.linalg.solve(covariance + ridge, x @ y / len(y))
        spread = np.sqrt(((x.mT @ mapping) ** 2).sum(axis=2).mean(axis=1))
        mapping = (mapping / np.maximum(spread, 1e-9)[:, None, None]).astype(np.float32)
        return {"mapping": mapping, "centres": means.transpose(0, 2, 1, 3) @ mapping}


def distances(state: State, summaries: Floats, dimension: int) -> Floats:
    """(N, T, functions): squared, and up to a constant for each block of each row."""
    count = summaries.shape[1]
    centres = state["centres"][dimension, :count]
    places = summaries.transpose(1, 0, 2) @ state["mapping"][:count]
    return ((centres**2).sum(axis=2)[:, None] - 2 * places @ centres.mT).transpose(1, 0, 2)


def belief(distances: Floats, width: float) -> Floats:
    return ((1 - DOUBT) * softmax(-distances / width) + DOUBT / distances.shape[-1]).astype(np.float32)
