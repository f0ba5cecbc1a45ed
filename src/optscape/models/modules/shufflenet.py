"""ShuffleNet V2 (Ma, Zhang, Zheng and Sun, ECCV 2018) under the head of Prager et al. (2022, figure 2a)."""

import torch
from torch import Tensor, nn

from optscape.training.layers import Depthwise, Head, convolution

_UNITS_PER_STAGE = (4, 8, 4)
_STEM_CHANNELS = 24
_OUTPUT_CHANNELS = 1024


def _depthwise(channels: int, stride: int) -> list[nn.Module]:
    """Return a depthwise convolution with batch normalisation, and no ReLU."""
    return [Depthwise(channels, stride), nn.BatchNorm2d(channels)]


class Unit(nn.Module):
    """A ShuffleNet unit: two branches with interleaved channels. One that widens also halves the image."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half, shrinks = outputs // 2, outputs != inputs
        self.side = nn.Sequential(*_depthwise(inputs, 2), *convolution(inputs, half)) if shrinks else None
        self.main = nn.Sequential(
            *convolution(inputs if shrinks else half, half),
            *_depthwise(half, 2 if shrinks else 1),
            *convolution(half, half),
        )

    def forward(self, images: Tensor) -> Tensor:
        side, main = (self.side(images), images) if self.side else images.chunk(2, dim=1)
        # Interleaved with the channels last in memory, which is the fast layout for these convolutions.
        parts = [part.permute(0, 2, 3, 1) for part in (side, self.main(main))]
        return torch.stack(parts, dim=4).flatten(3).permute(0, 3, 1, 2)


class ShuffleNetModule(nn.Module):
    """The torch module of `ShuffleNet`."""

    def __init__(self, channels: int, first_stage: int, reduce_channels: bool, outputs: int) -> None:
        super().__init__()
        layers = convolution(channels, 1) if reduce_channels else []
        if reduce_channels:
            # It starts as the mean. With negative weights, the ReLU would erase the points.
            nn.init.constant_(layers[0].get_parameter("weight"), 1 / channels)
        layers += convolution(1 if reduce_channels else channels, _STEM_CHANNELS, size=3, stride=2)
        layers.append(nn.MaxPool2d(3, 2, 1))
        width = _STEM_CHANNELS
        for stage, units in enumerate(_UNITS_PER_STAGE):
            for _ in range(units):
                layers.append(Unit(width, width := first_stage * 2**stage))
        self.body = nn.Sequential(*layers, *convolution(width, _OUTPUT_CHANNELS))
        self.head = Head(_OUTPUT_CHANNELS, 256, outputs)

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        # White becomes 0, like the padding at the edges.
        features = self.body((1 - images).contiguous(memory_format=torch.channels_last))
        return self.head(features.amax(dim=(2, 3)), dimensions)
