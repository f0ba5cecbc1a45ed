"""Building blocks that several networks share."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn


def perceptron(widths: Sequence[int], dropout: float = 0.0, batch_norm: bool = False) -> nn.Sequential:
    """Build linear layers from `widths[0]` inputs to `widths[-1]` outputs, with ReLU between them."""
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        if layers:
            layers += [nn.BatchNorm1d(inputs)] if batch_norm else []
            layers += [nn.ReLU(), nn.Dropout(dropout)] if dropout else [nn.ReLU()]
        linear = nn.Linear(inputs, outputs)
        nn.init.kaiming_uniform_(linear.weight, nonlinearity="relu")
        nn.init.zeros_(linear.bias)
        layers.append(linear)
    return nn.Sequential(*layers)


def convolution(inputs: int, outputs: int, size: int = 1, stride: int = 1) -> list[nn.Module]:
    """Return a padded 2-D convolution, followed by batch normalisation and ReLU."""
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return [layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


class Head(nn.Module):
    """An output head: a two-layer perceptron over pooled features and the problem's dimension."""

    def __init__(self, features: int, width: int, outputs: int) -> None:
        super().__init__()
        self.layers = perceptron([features + 2, width, outputs], batch_norm=True)

    def forward(self, features: Tensor, dimensions: Tensor) -> Tensor:
        # In bfloat16, outputs that differ by under 1% would tie.
        with torch.autocast(features.device.type, enabled=False):
            return self.layers(torch.column_stack([features.float(), dimensions.log(), 4 / dimensions]))
