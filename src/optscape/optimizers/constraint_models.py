"""Gaussian processes for the few constraints that matter most at present."""

from collections import defaultdict
from functools import partial

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.space import Space
from optscape.optimizers.gaussian_process import GaussianProcess

MOST_MODELLED = 6


class ConstraintModels:
    """Keeps a model for each constraint, and refits only the most urgent ones."""

    def __init__(self, space: Space, noisy: bool = False) -> None:
        self._models: dict[int, GaussianProcess] = defaultdict(partial(GaussianProcess, space, noisy))

    def fit(self, x: Floats, constraints: Floats, urgency: Ints) -> dict[int, GaussianProcess]:
        """Fit some columns of the constraints (n, m), and give their models. An urgency of 0 gets none."""
        chosen = [k for k in np.argsort(-urgency, kind="stable")[:MOST_MODELLED].tolist() if urgency[k]]
        for k in chosen:
            self._models[k].fit(x, constraints[:, k], centre=0)
        return {k: self._models[k] for k in chosen}
