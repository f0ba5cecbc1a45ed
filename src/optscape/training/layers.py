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


class Depthwise(nn.Conv2d):
    """A padded 3×3 convolution of each channel on its own."""

    def __init__(self, channels: int, stride: int) -> None:
        super().__init__(channels, channels, 3, stride, 1, groups=channels, bias=False)

    def forward(self, input: Tensor) -> Tensor:
        if not _in_bfloat16_on_cpu(input):
            return super().forward(input)
        # oneDNN's backward pass for it is several times slower in bfloat16.
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.float()).to(input.dtype)


class Head(nn.Module):
    """An output head: a two-layer perceptron over pooled features and the problem's dimension."""

    def __init__(self, features: int, width: int, outputs: int) -> None:
        super().__init__()
        self.layers = perceptron([features + 2, width, outputs], batch_norm=True)

    def forward(self, features: Tensor, dimensions: Tensor) -> Tensor:
        # In bfloat16, outputs that differ by under 1% would tie.
        with torch.autocast(features.device.type, enabled=False):
            return self.layers(torch.column_stack([features.float(), dimensions.log(), 4 / dimensions]))


def _in_bfloat16_on_cpu(values: Tensor) -> bool:
    return values.is_cpu and torch.is_autocast_enabled("cpu")
