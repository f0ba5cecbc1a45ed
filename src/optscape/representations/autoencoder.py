"""The embedded Opt2Vec representation (Korošec and Eftimov, 2024, section 3.3.1)."""

from collections.abc import Callable
from math import prod, sqrt
from typing import TYPE_CHECKING, Any

from pydantic import PositiveInt

from optscape.core.arrays import Floats, State
from optscape.core.examples import Inputs
from optscape.core.representation import LearnedRepresentation
from optscape.representations.population import Population
from optscape.training.settings import Training

if TYPE_CHECKING:
    from torch import Tensor, nn


class Autoencoder(Population, LearnedRepresentation, Training):
    """A population's code in an autoencoder, which is fitted on each fold.

    The encoder and the decoder have two layers each, with widths in geometric progression. It also has all
    the settings of `optscape.training.settings.Training`.

    Parameters
    ----------
    size : int
        The length of the code.
    """

    gives = "vector"

    size: PositiveInt = 100

    def fit(self, train: Inputs, validation: Inputs, seed: int) -> State:
        from optscape.training import loop
        from optscape.training.device import resident

        def losses(inputs: Inputs) -> loop.Losses:
            read = resident(inputs)
            return loop.Losses(len(inputs), lambda network, rows: _squared_errors(network, read(rows)).mean())

        return loop.train(lambda: self._network(train), losses(train), losses(validation), self, seed)

    def encode(self, state: State, inputs: Inputs) -> Floats:
        return self._infer(state, inputs, lambda network, rows: network.encoder(_flat(rows)))

    def squared_errors(self, state: State, inputs: Inputs) -> Floats:
        return self._infer(state, inputs, _squared_errors)

    def decode(self, state: State, inputs: Inputs) -> Floats:
        return self._infer(state, inputs, lambda network, rows: network(_flat(rows))).reshape(inputs.shape)

    def _infer(self, state: State, inputs: Inputs, output: Callable[[Any, Floats], "Tensor"]) -> Floats:
        """Apply `output` to the fitted network and each batch of inputs."""
        from optscape.training.loop import infer, restore

        network = restore(self._network(inputs), state)
        return infer(lambda rows: output(network, inputs[rows]), len(inputs))

    def _network(self, inputs: Inputs) -> "nn.Module":
        from torch import nn

        from optscape.training.layers import perceptron

        width = prod(inputs.shape[1:])
        widths = [width, round(sqrt(width * self.size)), self.size]
        network = nn.Sequential()
        network.add_module("encoder", perceptron(widths).append(nn.ReLU()))
        network.add_module("decoder", perceptron(widths[::-1]).append(nn.Sigmoid()))
        return network


def _flat(values: Floats) -> "Tensor":
    from optscape.training.loop import tensor

    return tensor(values).flatten(1)


def _squared_errors(network: "nn.Module", values: Floats) -> "Tensor":
    flat = _flat(values)
    return (network(flat) - flat).square().mean(dim=1)
