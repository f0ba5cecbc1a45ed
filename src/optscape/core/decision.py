"""A model's answer: the solver, schedule or class that it chooses for each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints, concatenated

#: The prefix of a score column: `relert_within_24` is a row's relERT if probing ends within 24 evaluations.
WITHIN = "relert_within_"


@dataclass(frozen=True)
class Decision:
    """The options that a model chooses for each of N rows, with each option's share of the budget.

    An option is a column of the performance table: a solver, or a class in an identification study. One
    option with share 1 is a plain choice, and several make a schedule. Build a decision with `Decision.of` or
    `Decision.most_likely`.

    Attributes
    ----------
    options : ndarray of int, shape (N, k)
        The indices of the chosen options.
    shares : ndarray of shape (N, k)
        The share of each. A row that chooses fewer than k options is padded with shares of 0.
    confidence : ndarray of shape (N,)
        The model's probability that its choice is right, or NaN if it does not estimate one.
    stop : ndarray of bool, shape (N,), optional
        From a model that reads a probe block by block: whether it has seen enough.
    evaluations : ndarray of int, shape (N,), optional
        From such a model: the evaluations that it read. Other models are charged for the whole probe.

    Examples
    --------
    >>> Decision.of(np.array([1, 0])).labels(["cmaes", "de"])
    ['de', 'cmaes']
    """

    options: Ints
    shares: Floats
    confidence: Floats
    stop: Bools | None = None
    evaluations: Ints | None = None

    @classmethod
    def of(cls, options: Ints, shares: Floats | None = None, confidence: Floats | None = None) -> "Decision":
        """Build a decision from the chosen options.

        Parameters
        ----------
        options : ndarray of int, shape (N,) or (N, k)
            One option, or k options, for each row.
        shares : ndarray of shape (N, k), optional
            The share of each option. The default, 1, suits a single choice.
        confidence : ndarray of shape (N,), optional
            NaN by default.
        """
        options = options[:, None] if options.ndim == 1 else options
        shares = np.ones(options.shape) if shares is None else shares
        return cls(options, shares, np.full(len(options), np.nan) if confidence is None else confidence)

    @classmethod
    def most_likely(cls, probabilities: Floats, options: Ints) -> "Decision":
        """Choose each row's most probable option, with that probability as the confidence.

        Parameters
        ----------
        probabilities : ndarray of shape (N, C)
            A classifier's probabilities.
        options : ndarray of int, shape (C,)
            The option that each column of `probabilities` stands for.
        """
        return cls.of(options[probabilities.argmax(axis=1)], confidence=probabilities.max(axis=1))

    @classmethod
    def joined(cls, parts: Sequence["Decision"]) -> "Decision":
        """Concatenate the rows of several decisions."""
        return cls(**concatenated([part.arrays() for part in parts]))

    def arrays(self) -> dict[str, Array]:
        """Return the fields that are set, by name."""
        return {name: array for name, array in vars(self).items() if array is not None}

    def charged(self, rows: Array) -> Array:
        """Return the decision's `rows`, with `evaluations` reduced to those that the model read."""
        if self.evaluations is not None:
            rows = rows.copy()
            rows["evaluations"] = self.evaluations
        return rows

    def labels(self, names: Sequence[str]) -> list[str]:
        """Return each row's choice as text, given the names of the options.

        Examples
        --------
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
    """Return the cost of interleaving solvers until the first of them succeeds.

    Parameters
    ----------
    costs : ndarray of shape (..., k)
        The cost of each solver on its own.
    shares : ndarray of shape (..., k)
        Each solver's share of the evaluations.
    ceiling : float
        The penalty for an unsolved problem, which caps the result.

    Examples
    --------
    >>> float(schedule_cost(np.array([7.0, 6.0]), np.array([0.7, 0.3]), ceiling=100))
    10.0
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        # One solver at a time, since numpy reduces a short last axis slowly.
        return np.minimum(reduce(np.fmin, np.moveaxis(costs / shares, -1, 0)), ceiling)
