"""A multilayer perceptron."""

from functools import partial
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import State
from optscape.core.examples import Examples, Queries, slices
from optscape.models.columns import VectorModel
from optscape.models.network import Feed, Module, Network


class Mlp(Network, VectorModel):
    """A multilayer perceptron over feature vectors.

    Parameters
    ----------
    layers : int
        The number of hidden layers.
    width : int or None
        The width of each. None shrinks them in geometric progression from the inputs to the outputs.
    dropout : float
        The dropout rate after each hidden layer.
    batch_norm : bool
        Whether each hidden layer has batch normalisation.
    """

    layers: PositiveInt = 2
    width: PositiveInt | None = 256
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.1
    batch_norm: bool = True

    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        from optscape.training.layers import perceptron

        progression = np.geomspace(shape[0], outputs, self.layers + 2)[1:-1]
        hidden = [self.width or round(width) for width in progression]
        return perceptron([shape[0], *hidden, outputs], self.dropout, self.batch_norm)

    def prepare(self, train: Examples) -> State:
        return self.fit_columns(train)

    def feed(self, state: State, queries: Queries) -> Feed:
        from optscape.training.device import Reader, is_constant, kept_on_device

        columns: Reader = partial(self.columns, state, queries)
        if isinstance(queries.inputs, np.ndarray):
            # Inputs that fit in memory are prepared once, not once an epoch.
            prepared = np.empty((len(queries), columns(np.arange(1)).shape[1]), dtype=np.float32)
            for rows in slices(len(queries), 8192):
                prepared[rows] = columns(rows)
            columns = prepared.__getitem__
        read = kept_on_device(columns, len(queries)) if is_constant(queries.inputs) else columns
        return lambda rows: (read(rows),)
