"""A search that needs no smooth outputs: Arnold and Hansen's (1+1)-CMA-ES for constrained optimisation.

It follows the edge of a region in which the function fails, and a constraint that is only a flag or is
clipped at zero. Its distribution narrows across whatever it keeps running into.
"""

import math
from contextlib import suppress

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.outputs import Layout
from optscape.optimizers.objective import Objective

#: The first step size, as a share of the variables' ranges.
FIRST_SIGMA = 0.01
#: The share of the feasible samples that should be better, and the rate at which that share is measured.
P_TARGET = 2 / 11
C_P = 1 / 12
#: The rate at which the distribution narrows across a constraint, times D + 2.
NARROWING = 0.3
#: It ends once so many evaluations for each variable have gained less than this share of the value.
PATIENCE = 25
LEAST_GAIN = 1e-6


class EdgeSearch:
    """One search from a feasible start, in the `free` variables, which are real."""

    def __init__(self, objective: Objective, start: Evaluation, free: Bools) -> None:
        self._objective, self._parent, self._chart = objective, start, Chart(objective, start.x, free)
        self._size = size = int(free.sum())
        #: A step is sigma times this factor times a standard normal vector.
        self._factor = np.diag(self._chart.ranges(self._chart.of(start.x)))
        #: The fading means of the steps that gained, and of those that broke each constraint or failed.
        self._path, self._normals = np.zeros(size), np.zeros((Layout.of(start).inequalities + 1, size))

    def run(self, rng: np.random.Generator) -> Evaluation:
        """Search, and give the best point."""
        chart, size = self._chart, self._size
        sigma, p_success, idle, mark = FIRST_SIGMA, P_TARGET, 0, self._parent.y
        with suppress(np.linalg.LinAlgError):  # The distribution has collapsed.
            while (idle := idle + 1) < PATIENCE * (size + 1):
                v, step = chart.of(self._parent.x), self._factor @ rng.standard_normal(size)
                [child] = self._objective.evaluate(chart.points((v + sigma * step).clip(*chart.bounds)[None]))
                if child.status != "ok":
                    self._narrow(step, child)
                    continue
                if better := child.y < self._parent.y:
                    self._parent = child
                    self._stretch((chart.of(child.x) - v) / sigma)
                if mark - child.y > LEAST_GAIN * abs(child.y):
                    idle, mark = 0, child.y
                p_success += C_P * (better - p_success)
                sigma *= math.exp((p_success - P_TARGET) / (1 - P_TARGET) / (1 + size / 2))
        return self._parent

    def _narrow(self, step: Floats, child: Evaluation) -> None:
        broken = np.zeros(len(self._normals), dtype=bool)
        if child.violation and child.constraints is not None:
            broken[:-1] = child.constraints > self._objective.problem.feasibility
        broken[-1] = not broken.any()
        self._normals[broken] += (step - self._normals[broken]) / (self._size + 2)
        w = np.linalg.solve(self._factor, self._normals[broken].T).T
        beta = NARROWING / (self._size + 2)
        self._factor -= beta / len(w) * self._normals[broken].T @ (w / (w * w).sum(axis=1, keepdims=True))

    def _stretch(self, step: Floats) -> None:
        c, c_cov = 2 / (self._size + 2), 2 / (self._size**2 + 6)
        self._path = (1 - c) * self._path + math.sqrt(c * (2 - c)) * step
        w = np.linalg.solve(self._factor, self._path)
        growth = (math.sqrt(1 + c_cov * (w @ w) / (1 - c_cov)) - 1) / (w @ w + 1e-300)
        self._factor = math.sqrt(1 - c_cov) * (self._factor + growth * np.outer(self._path, w))
