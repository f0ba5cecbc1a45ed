"""ShuffleNet V2 (Ma, Zhang, Zheng and Sun, ECCV 2018) under the head of Prager et al. (2022, figure 2a)."""

import torch
from torch import Tensor, nn

from optscape.training.layers import Head

_UNITS = (4, 8, 4)
_STEM, _FEATURES = 24, 1024


def _convolution(inputs: int, outputs: int, size: int = 1, stride: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def _depthwise(channels: int, stride: int) -> list[nn.Module]:
    return [
        nn.Conv2d(channels, channels, 3, stride, 1, groups=channels, bias=False),
        nn.BatchNorm2d(channels),
    ]


class Unit(nn.Module):
    """Two branches whose channels are interleaved. With more outputs than inputs, it halves the picture."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half, shrinks = outputs // 2, outputs != inputs
        self.side = nn.Sequential(*_depthwise(inputs, 2), *_convolution(inputs, half)) if shrinks else None
        self.main = nn.Sequential(
            *_convolution(inputs if shrinks else half, half),
            *_depthwise(half, 2 if shrinks else 1),
            *_convolution(half, half),
        )

    def forward(self, images: Tensor) -> Tensor:
        side, main = (self.side(images), images) if self.side else images.chunk(2, dim=1)
        # Interleaved with the channels last in memory, which is the fast layout for these convolutions.
        parts = [part.permute(0, 2, 3, 1) for part in (side, self.main(main))]
        return torch.stack(parts, dim=4).flatten(3).permute(0, 3, 1, 2)


class ShuffleNetModule(nn.Module):
    def __init__(self, channels: int, first_stage: int, reduce_channels: bool, outputs: int) -> None:
        super().__init__()
        layers = _convolution(channels, 1) if reduce_channels else []
        if reduce_channels:
            # It starts as the mean. With negative weights, the ReLU would erase the points.
            nn.init.constant_(layers[0].get_parameter("weight"), 1 / channels)
        layers += [*_convolution(1 if reduce_channels else channels, _STEM, 3, 2), nn.MaxPool2d(3, 2, 1)]
        width = _STEM
        for stage, units in enumerate(_UNITS):
            for _ in range(units):
                layers.append(Unit(width, width := first_stage * 2**stage))
        self.body = nn.Sequential(*layers, *_convolution(width, _FEATURES))
        self.head = Head(_FEATURES, 256, outputs)

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        # White becomes 0, like the padding at the edges.
        features = self.body((1 - images).contiguous(memory_format=torch.channels_last))
        return self.head(features.amax(dim=(2, 3)), dimensions)
