"""What a model is."""

from abc import abstractmethod
from typing import ClassVar

from optscape.core.arrays import State
from optscape.core.component import Component
from optscape.core.decision import Decision
from optscape.core.examples import Examples, Queries


class Model(Component):
    """Learns to choose an option: a solver, or the name of the problem. It keeps no state of its own."""

    #: The kinds of representation that it can read. A baseline reads none, and so probes nothing.
    reads: ClassVar[tuple[str, ...]] = ("vector",)
    #: True for the oracle alone, whose `predict` gets `Examples`.
    sees_test_costs: ClassVar[bool] = False

    #: Answer with a schedule around the chosen solver, as wide as its mistakes on validation rows call for.
    hedge: bool = False

    def schedules(self) -> bool:
        """Whether it answers with schedules, which only a table of run times can score."""
        return self.hedge

    def never_stopping(self, state: State) -> State:
        """The state with which a model that may stop a probe early reads all of it."""
        return state

    @abstractmethod
    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        """Learn from `train`. Use `validation` only to choose among fits."""

    @abstractmethod
    def predict(self, state: State, queries: Queries) -> Decision: ...
