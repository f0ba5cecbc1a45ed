"""A small neural network that is stored as lists of numbers, and runs on numpy alone."""

from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import Field, model_validator

from optscape.core.arrays import Floats
from optscape.core.component import Component

#: Weights are stored to so many decimals.
DECIMALS = 4


class Network(Component):
    """A multilayer perceptron with rectifiers, and a linear last layer.

    Examples
    --------
    >>> absolute = Network(weights=[[[1, -1]], [[1], [1]]], biases=[[0, 0], [0]])
    >>> absolute(np.array([[-2.0], [3.0]])).ravel()
    array([2., 3.])
    """

    #: For each layer, a row for each of its inputs.
    weights: list[list[list[float]]] = Field(min_length=1, repr=False)
    biases: list[list[float]] = Field(repr=False)

    @classmethod
    def of(cls, fitted: Any) -> Self:
        """The network of a fitted `MLPRegressor` of scikit-learn, without its output's link function."""
        weights, biases = (
            [part.astype(float).round(DECIMALS).tolist() for part in parts]
            for parts in (fitted.coefs_, fitted.intercepts_)
        )
        return cls(weights=weights, biases=biases)

    @property
    def inputs(self) -> int:
        """The number of features that it reads."""
        return len(self.weights[0])

    def __call__(self, rows: Floats) -> Floats:
        """The outputs (n, outputs) for features (n, inputs)."""
        *hidden, (last_weights, last_biases) = self._layers
        for weights, biases in hidden:
            rows = np.maximum(rows @ weights + biases, 0)
        return rows @ last_weights + last_biases

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and (self.weights, self.biases) == (other.weights, other.biases)

    @cached_property
    def _layers(self) -> list[tuple[Floats, Floats]]:
        return [(np.array(w), np.array(b)) for w, b in zip(self.weights, self.biases, strict=True)]

    @model_validator(mode="after")
    def _layers_fit_together(self) -> Self:
        self(np.zeros((1, self.inputs)))
        return self
