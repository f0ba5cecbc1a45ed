"""What a representation is."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np

from optscape.core.arrays import Floats, State
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.examples import Inputs
from optscape.core.probe import Batch


class Representation(Component):
    """Turns what a probe saw into the arrays that a model reads."""

    #: The kinds of probe that it can read (`Probe.gives`).
    reads: ClassVar[tuple[str, ...]] = ("sample", "population")
    #: What it produces. A model lists the kinds that it can read.
    gives: ClassVar[str] = "vector"
    #: True where `transform` is so cheap that it runs on the stored probe during training, and is not stored.
    lazy: ClassVar[bool] = False
    #: True where the rows of all of a problem's instances make one input, stacked along a new first axis.
    merges_instances: ClassVar[bool] = False
    #: The name of a requirements file in envs/, for a representation that needs its own environment.
    environment: ClassVar[str | None] = None

    @abstractmethod
    def transform(self, batch: Batch) -> Floats:
        """One array per row: (B, ...). NaN marks a value that is undefined."""

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        """What the model reads, from the stored output of `transform`: for inputs too large to store.

        If it `varies`, training rows come with an `rng`.
        """
        return values

    def varies(self) -> bool:
        """Whether it draws a training row differently each time."""
        return False

    def check(self, dimension: int) -> None:
        """Raise an `InputError` if it cannot work in this dimension."""

    def columns(self, objectives: int = 1) -> tuple[str, ...] | None:
        """The names of a vector's entries, where they have any."""
        return None

    def picture(self, row: Floats) -> Floats | None:
        """One input as a matrix of values in [0, 1], for the report."""
        return None


class PretrainedRepresentation(Representation):
    """One that is trained once, on data of its own that holds no problem of any study."""

    @abstractmethod
    def pretrain(self, seed: int) -> State: ...

    @abstractmethod
    def apply(self, state: State, batch: Batch) -> Floats:
        """`transform`, with what `pretrain` returned."""

    def transform(self, batch: Batch) -> Floats:
        raise InputError("this representation needs its weights: call apply(pretrain(seed), batch)")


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
