"""The three-layer CNN of Yuan et al. (section III-C)."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from optscape.training.layers import Head, convolution


class CnnModule(nn.Module):
    """The torch module of `Cnn`: three stride-2 convolutions, mean and max pooling, and a head."""

    def __init__(self, views: int, joining: str, width: int, outputs: int) -> None:
        super().__init__()
        self.joining, self.stacked = joining, joining in ("combined", "ordered")
        channels = pairwise([views if self.stacked else 1, width, 2 * width, 4 * width])
        layers = (layer for pair in channels for layer in convolution(*pair, size=3, stride=2))
        self.encoder = nn.Sequential(*layers)
        self.head = Head(8 * width * (views if joining == "separate" else 1), 128, outputs)

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        count, views = images.shape[:2]
        if self.training and self.joining in ("combined", "separate"):
            images = images[torch.arange(count)[:, None], torch.rand(count, views).argsort(dim=1)]
        if not self.stacked:
            images = images.flatten(0, 1)[:, None]
        maps = self.encoder(images.contiguous(memory_format=torch.channels_last))
        features = torch.cat([maps.mean(dim=(2, 3)), maps.amax(dim=(2, 3))], dim=1)
        features = features.view(count, views, -1).mean(dim=1) if self.joining == "averaged" else features
        return self.head(features.reshape(count, -1), dimensions)
