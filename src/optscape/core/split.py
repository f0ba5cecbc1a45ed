"""The interface of a split."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Literal

from optscape.core.arrays import Array
from optscape.core.component import Component
from optscape.core.rows import Request


@dataclass(frozen=True)
class Fold:
    """One division of a study's cases into three disjoint sets.

    Attributes
    ----------
    name : str
        The fold's name in choices.csv, such as `i3` for the fold that tests instance 3.
    train, validation, test : structured ndarray of `optscape.core.rows.CASE`
        The cases to fit on, to choose among fits with, and to score.
    """

    name: str
    train: Array
    validation: Array
    test: Array


class Split(Component):
    """The base class of splits, which divide a study's cases into folds before anything is probed.

    Subclasses implement `plan`. To hold out groups of cases in turn, subclass
    `optscape.evaluation.leave_out.LeaveOut` instead.

    Parameters
    ----------
    scope : {"pooled", "per_dimension"}
        Whether each fold fits one model for all dimensions, or one for each.

    Examples
    --------
    >>> class LastInstance(Split):
    ...     def plan(self, study, seed):
    ...         cases = study.cases()
    ...         rank = cases["instance"].max() - cases["instance"]
    ...         return [Fold("last", cases[rank > 1], cases[rank == 1], cases[rank == 0])]
    >>> [fold] = LastInstance().plan(Request(functions=(1,), dimensions=(2,), instances=(1, 2, 3)), seed=0)
    >>> fold.test["instance"].tolist()
    [3]
    """

    scope: Literal["pooled", "per_dimension"] = "pooled"

    @abstractmethod
    def plan(self, study: Request, seed: int) -> list[Fold]:
        """Divide the cases into folds.

        Parameters
        ----------
        study : Request
            The study's functions, dimensions and instances. `study.cases()` lists every case.
        seed : int
            The study's seed.

        Returns
        -------
        list of Fold
            The folds, with distinct names.
        """

    def test_request(self, study: Request) -> Request:
        """Return the cases to probe for testing, which by default are the study's own."""
        return study

    def for_fitting(self) -> "Split":
        """Return a split with the same training and validation cases. Splits that agree on it share fits."""
        return self
