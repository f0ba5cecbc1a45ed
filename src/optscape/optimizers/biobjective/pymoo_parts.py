"""Vectorised replacements for two steps in which pymoo spends most of a run."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pymoo.algorithms.moo.moead import ParallelMOEAD

from optscape.core.arrays import Floats, Ints


class ScaledMoead(ParallelMOEAD):
    """MOEA/D in which each weight vector takes the best of its neighbours' children, on scaled objectives."""

    pop: Any
    ideal: Floats

    def _advance(self, infills: Any = None, **kwargs: Any) -> None:
        size, everyone = len(self.pop), type(self.pop).merge(self.pop, infills)
        values = everyone.get("F")
        self.ideal = np.minimum(self.ideal, values.min(axis=0))
        first, second = ((values - self.ideal) / self.spans(values[:size])).T
        distances = np.maximum(self.ref_dirs[:, :1] * first, self.ref_dirs[:, 1:] * second)
        allowed = np.eye(size, len(everyone), dtype=bool)
        allowed[self.neighbors[self.indices[: len(infills)]], np.arange(size, len(everyone))[:, None]] = True
        self.pop = everyone[np.where(allowed, distances, np.inf).argmin(axis=1)]

    def spans(self, members: Floats) -> Floats:
        """Return the range of each objective from the ideal point, by which it is scaled."""
        spans = members.max(axis=0) - self.ideal
        return np.where(spans > 0, spans, 1)


@dataclass(frozen=True)
class LooseSorting:
    """Non-dominated sorting that gives the same layers as pymoo's `LooseDominator`."""

    delta: float

    def do(self, values: Floats, n_stop_if_ranked: int) -> list[Ints]:
        """Return the indices of each layer, until at least `n_stop_if_ranked` points are ranked."""
        first, second = values.T
        margins = self.delta * np.ptp(values, axis=0)
        leads = ((first + margins[0])[:, None] < first) | ((second + margins[1])[:, None] < second)
        dominates = (first[:, None] <= first) & (second[:, None] <= second) & leads
        layers: list[Ints] = []
        left = np.ones(len(values), dtype=bool)
        while left.any() and len(values) - left.sum() < n_stop_if_ranked:
            layers.append(np.flatnonzero(left & ~dominates[left].any(axis=0)))
            left[layers[-1]] = False
        return layers
