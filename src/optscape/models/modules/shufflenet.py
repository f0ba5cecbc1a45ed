"""ShuffleNet V2 (Ma, Zhang, Zheng and Sun, ECCV 2018) under the head of Prager et al. (2022, figure 2a)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import channel_shuffle, linear

from optscape.training.layers import Head, convolution, in_bfloat16_on_cpu

_UNITS_PER_STAGE = (4, 8, 4)
_STEM_CHANNELS = 24
_OUTPUT_CHANNELS = 1024
# The factors by which `start_from_dimension` scales the initial features, and the dimension's weights.
_FEATURE_SCALE = 0.1
_DIMENSION_SCALE = 20


class Pointwise(nn.Conv2d):
    """A 1×1 convolution. In bfloat16 on a CPU it is a matrix product, which costs less to call."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 1, bias=False)

    def forward(self, input: Tensor) -> Tensor:
        if not in_bfloat16_on_cpu(input):
            return super().forward(input)
        return linear(input.permute(0, 2, 3, 1), self.weight.flatten(1)).permute(0, 3, 1, 2)


class Depthwise(nn.Conv2d):
    """A padded 3×3 convolution of each channel on its own."""

    def __init__(self, channels: int, stride: int) -> None:
        super().__init__(channels, channels, 3, stride, 1, groups=channels, bias=False)

    def forward(self, input: Tensor) -> Tensor:
        if not in_bfloat16_on_cpu(input):
            return super().forward(input)
        # oneDNN's backward pass is several times slower in bfloat16, and slower still on a single pixel.
        if input.shape[2:] == (1, 1):
            return input * self.weight[:, :, 1, 1:2].to(input.dtype)
        with torch.autocast("cpu", enabled=False):
            return super().forward(input.float()).to(input.dtype)


def _pointwise(inputs: int, outputs: int) -> list[nn.Module]:
    return [Pointwise(inputs, outputs), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def _depthwise(channels: int, stride: int) -> list[nn.Module]:
    return [Depthwise(channels, stride), nn.BatchNorm2d(channels)]


class Unit(nn.Module):
    """A ShuffleNet unit: two branches with interleaved channels. One that widens also halves the image."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half, shrinks = outputs // 2, outputs != inputs
        self.side = nn.Sequential(*_depthwise(inputs, 2), *_pointwise(inputs, half)) if shrinks else None
        self.main = nn.Sequential(
            *_pointwise(inputs if shrinks else half, half),
            *_depthwise(half, 2 if shrinks else 1),
            *_pointwise(half, half),
        )

    def forward(self, images: Tensor) -> Tensor:
        side, main = (self.side(images), images) if self.side else images.chunk(2, dim=1)
        return channel_shuffle(torch.cat([side, self.main(main)], dim=1), 2)


class ShuffleNetModule(nn.Module):
    """The torch module of `ShuffleNet`."""

    def __init__(self, channels: int, first_stage: int, reduce_channels: bool, outputs: int) -> None:
        super().__init__()
        layers = _pointwise(channels, 1) if reduce_channels else []
        if reduce_channels:
            # It starts as the mean. With negative weights, the ReLU would erase the points.
            nn.init.constant_(layers[0].get_parameter("weight"), 1 / channels)
        layers += convolution(1 if reduce_channels else channels, _STEM_CHANNELS, size=3, stride=2)
        layers.append(nn.MaxPool2d(3, 2, 1))
        width = _STEM_CHANNELS
        for stage, units in enumerate(_UNITS_PER_STAGE):
            for _ in range(units):
                layers.append(Unit(width, width := first_stage * 2**stage))
        self.body = nn.Sequential(*layers, *_pointwise(width, _OUTPUT_CHANNELS))
        self.head = Head(_OUTPUT_CHANNELS, 256, outputs)

    @torch.no_grad()
    def start_from_dimension(self) -> None:
        """Rescale the initial weights, so that the dimension is not drowned by 1,024 untrained features."""
        self.body[-2].get_parameter("weight").mul_(_FEATURE_SCALE)
        self.head.layers[0].get_parameter("weight")[:, _OUTPUT_CHANNELS:] *= _DIMENSION_SCALE

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        # White becomes 0, like the padding at the edges. `contiguous` would leave a single channel first.
        features = self.body((1 - images).to(memory_format=torch.channels_last))
        return self.head(features.amax(dim=(2, 3)), dimensions)
