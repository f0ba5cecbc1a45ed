"""The residual network of He, Zhang, Ren and Sun (2016), shared between objectives as in Yuan et al."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from optscape.training.layers import Head


def _convolution(inputs: int, outputs: int, size: int, stride: int) -> nn.Sequential:
    """Return a convolution with He initialisation and batch normalisation, but no ReLU."""
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    return nn.Sequential(layer, nn.BatchNorm2d(outputs))


class _Block(nn.Module):
    """A basic residual block. One that doubles the channels also halves the image."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        first, second = _convolution(inputs, outputs, 3, stride), _convolution(outputs, outputs, 3, 1)
        self.residual = nn.Sequential(first, nn.ReLU(inplace=True), second)
        self.shortcut = _convolution(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, maps: Tensor) -> Tensor:
        return (self.residual(maps) + self.shortcut(maps)).relu_()


def encoder(channels: int, width: int, blocks: Sequence[int], stride: int = 2) -> nn.Sequential:
    """Build a ResNet up to its global average pooling, with `blocks[i]` blocks in stage i."""
    widths = [width << stage for stage, count in enumerate(blocks) for _ in range(count)]
    return nn.Sequential(
        _convolution(channels, width, max(7, stride | 1), stride),
        # Pooling commutes with ReLU, and leaves it a quarter of the work.
        nn.MaxPool2d(3, 2, 1),
        nn.ReLU(),
        *map(_Block, [width, *widths], widths),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
    )


class ResnetModule(nn.Module):
    """The torch module of `Resnet`: one encoder shared by all objectives and views, and a head."""

    def __init__(
        self,
        objectives: int,
        views: int,
        joining: str,
        width: int,
        blocks: Sequence[int],
        outputs: int,
        stride: int = 2,
    ) -> None:
        super().__init__()
        self.joining, self.layout = joining, (objectives, views)
        self.channels, parts = {
            "combined": (views, objectives),
            "separate": (1, objectives * views),
            "paired": (objectives, 2),
        }[joining]
        self.encoder = encoder(self.channels, width, blocks, stride)
        self.head = Head(parts * width << len(blocks) - 1, 128, outputs)

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        count, size = len(images), images.shape[-2:]
        images = images.reshape(count, *self.layout, *size)
        if self.joining == "paired":
            images = images.transpose(1, 2)
        elif self.joining == "combined":
            images = self._shuffled(images)
        stacked = images.reshape(-1, self.channels, *size).contiguous(memory_format=torch.channels_last)
        features = self.encoder(stacked).unflatten(0, (count, -1))
        if self.joining == "paired":
            features = torch.stack([features.mean(dim=1), features.amax(dim=1)], dim=1)
        elif self.joining == "separate":
            # Reordering the features has the same effect as reordering the plots, which are far larger.
            features = self._shuffled(features.unflatten(1, self.layout))
        return self.head(features.flatten(1), dimensions)

    def _shuffled(self, values: Tensor) -> Tensor:
        """While training, reorder the views in (rows, objectives, views, ...), alike for all objectives."""
        if not self.training:
            return values
        count, objectives, views = values.shape[:3]
        order = torch.rand(count, 1, views).argsort(dim=2)
        return values[torch.arange(count)[:, None, None], torch.arange(objectives)[:, None], order]
