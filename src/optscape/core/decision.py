"""What a model answers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from optscape.core.arrays import Floats, Ints


@dataclass(frozen=True)
class Decision:
    """For each of N rows, k options (solvers, or classes) and the share of the effort that each gets.

    One option with share 1 is a plain choice; several make a schedule. A share of 0 fills a slot.
    """

    options: Ints  # (N, k)
    shares: Floats  # (N, k)
    confidence: Floats  # (N,), NaN from a model that has none

    @classmethod
    def of(cls, options: Ints, shares: Floats | None = None, confidence: Floats | None = None) -> "Decision":
        options = options[:, None] if options.ndim == 1 else options
        return cls(
            options,
            np.ones(options.shape) if shares is None else shares,
            np.full(len(options), np.nan) if confidence is None else confidence,
        )

    @classmethod
    def most_likely(cls, probabilities: Floats, options: Ints) -> "Decision":
        return cls.of(options[probabilities.argmax(axis=1)], confidence=probabilities.max(axis=1))

    @classmethod
    def joined(cls, parts: Sequence["Decision"]) -> "Decision":
        return cls(
            np.concatenate([part.options for part in parts]),
            np.concatenate([part.shares for part in parts]),
            np.concatenate([part.confidence for part in parts]),
        )

    def labels(self, names: Sequence[str]) -> list[str]:
        """
        >>> schedule = Decision.of(np.array([[0, 1], [1, 0]]), np.array([[0.3, 0.7], [1, 0]]))
        >>> schedule.labels(["HMLSL", "HCMA"])
        ['HCMA:0.7;HMLSL:0.3', 'HCMA']
        """
        labels = []
        for options, shares in zip(self.options.tolist(), self.shares.tolist(), strict=True):
            used = sorted((-share, names[i]) for i, share in zip(options, shares, strict=True) if share)
            parts = [f"{name}:{-share:.4g}" for share, name in used]
            labels.append(";".join(parts) if len(used) > 1 else used[0][1])
        return labels


def schedule_cost(costs: Floats, shares: Floats, ceiling: float) -> Floats:
    """The cost of interleaving solvers (last axis): the first to finish ends the run.

    >>> float(schedule_cost(np.array([7.0, 6.0]), np.array([0.7, 0.3]), ceiling=100))
    10.0
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.minimum(np.fmin.reduce(costs / shares, axis=-1), ceiling)
