"""Building blocks that several networks share."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import torch
from torch import Tensor, nn


def in_bfloat16_on_cpu(values: Tensor) -> bool:
    """Whether these values pass through a network that trains in mixed precision on the CPU."""
    return values.is_cpu and torch.is_autocast_enabled("cpu")


class Dropout(nn.Dropout):
    """Dropout that, in bfloat16 on a CPU, decides four values with each random number.

    torch draws a number for each value, which there takes longer than a perceptron's matrix products.
    """

    def forward(self, input: Tensor) -> Tensor:
        if not (self.training and in_bfloat16_on_cpu(input)):
            return super().forward(input)
        whole, quarter, count = torch.iinfo(torch.int64), torch.iinfo(torch.int16), input.numel()
        draws = torch.randint(whole.min, whole.max, (ceil(count / 4),)).view(torch.int16)[:count]
        kept = draws >= quarter.min + int(self.p * 2**quarter.bits)
        return input * kept.view(torch.uint8).to(input.dtype).div_(1 - self.p).view(input.shape)


def perceptron(widths: Sequence[int], dropout: float = 0.0, batch_norm: bool = False) -> nn.Sequential:
    """Build linear layers from `widths[0]` inputs to `widths[-1]` outputs, with ReLU between them."""
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        if layers:
            layers += [nn.BatchNorm1d(inputs)] if batch_norm else []
            layers += [nn.ReLU(), Dropout(dropout)] if dropout else [nn.ReLU()]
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
