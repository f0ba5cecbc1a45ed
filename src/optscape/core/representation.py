"""What a representation is."""

from abc import abstractmethod
from typing import ClassVar

from optscape.core.arrays import Floats, State
from optscape.core.component import Component
from optscape.core.examples import Inputs
from optscape.core.probe import Batch


class Representation(Component):
    """Turns what a probe saw into the arrays that a model reads."""

    #: The kinds of probe that it can read (`Probe.gives`).
    reads: ClassVar[tuple[str, ...]] = ("sample", "population")
    #: What it produces. A model lists the kinds that it can read.
    gives: ClassVar[str] = "vector"
    #: True where the output is too large to store, and is made batch by batch during training.
    lazy: ClassVar[bool] = False
    #: The name of a requirements file in envs/, for a representation that needs its own environment.
    environment: ClassVar[str | None] = None

    @abstractmethod
    def transform(self, batch: Batch) -> Floats:
        """One array per row: (B, ...). NaN marks a value that is undefined."""

    def columns(self) -> tuple[str, ...] | None:
        """The names of a vector's entries, where they have any."""
        return None


class LearnedRepresentation(Representation):
    """One whose last step is fitted per fold, without labels. Every model that uses it shares that fit."""

    @abstractmethod
    def fit(self, train: Inputs, validation: Inputs, seed: int) -> State:
        """Learn from the output of `transform`."""

    @abstractmethod
    def encode(self, state: State, inputs: Inputs) -> Floats:
        """What the model reads."""

    @abstractmethod
    def decode(self, state: State, inputs: Inputs) -> Floats:
        """The inputs as they come back from their code."""

    @abstractmethod
    def squared_errors(self, state: State, inputs: Inputs) -> Floats:
        """Each row's mean squared difference from what `decode` gives."""
