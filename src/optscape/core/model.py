"""The interface of a model."""

from abc import abstractmethod
from typing import ClassVar

from optscape.core.arrays import State
from optscape.core.component import Component
from optscape.core.decision import Decision
from optscape.core.examples import Examples, Queries


class Model(Component):
    """The base class of models, which choose an option for each row.

    An option is a solver or, in an identification study, a problem. A model holds only settings: `fit`
    returns all that it learns, and `predict` gets that back. Subclasses implement both.

    Parameters
    ----------
    hedge : bool
        Whether to turn the chosen solver into a schedule. The more mistakes the model makes on the validation
        rows, the larger is the share of the other solvers.

    Attributes
    ----------
    reads : tuple of str
        The kinds of representation that it accepts (`Representation.gives`). It is empty for a baseline,
        which needs no probe.
    sees_test_costs : bool
        True only for the oracle, whose `predict` gets `Examples` in place of `Queries`.

    Examples
    --------
    >>> import numpy as np
    >>> class MostOftenBest(Model):
    ...     def fit(self, train, validation, seed):
    ...         return {"option": np.bincount(train.costs.labels()).argmax()}
    ...
    ...     def predict(self, state, queries):
    ...         return Decision.of(np.full(len(queries), state["option"]))
    >>> queries = Queries(inputs=np.zeros((2, 5)), dimensions=np.array([2, 10]))
    >>> MostOftenBest().predict({"option": 1}, queries).labels(["cmaes", "de"])
    ['de', 'de']
    """

    reads: ClassVar[tuple[str, ...]] = ("vector",)
    sees_test_costs: ClassVar[bool] = False

    hedge: bool = False

    def schedules(self) -> bool:
        """Return whether it answers with schedules, which only a table of run times can score."""
        return self.hedge

    def never_stopping(self, state: State) -> State:
        """Return `state` with early stopping turned off, so that the model reads the whole probe."""
        return state

    def for_validation(self, state: State, train: Examples, seed: int) -> State:
        """Return the state with which to score the validation rows.

        A model whose `fit` also learns the validation rows' labels takes them out again here.
        """
        return state

    @abstractmethod
    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        """Fit the model.

        Parameters
        ----------
        train : Examples
            The rows to learn from.
        validation : Examples
            Held-out rows, for early stopping and for choosing among fits.
        seed : int
            The seed of all its random draws.

        Returns
        -------
        dict of ndarray
            The state, which is stored and later passed to `predict`.
        """

    @abstractmethod
    def predict(self, state: State, queries: Queries) -> Decision:
        """Choose options for new rows.

        Parameters
        ----------
        state : dict of ndarray
            The result of `fit`.
        queries : Queries
            The rows' inputs and dimensions.

        Returns
        -------
        Decision
            The options chosen for each row.
        """
