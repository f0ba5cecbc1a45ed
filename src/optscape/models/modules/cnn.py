"""The three-layer CNN of Yuan et al. (section III-C)."""

from itertools import pairwise
from math import ceil, prod

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d

from optscape.training.layers import Head, convolution

_HEAD_WIDTH = 128
# The side of the patch whose pixels are summed without scaling.
_UNIT_PATCH = 4
# The mean and the standard deviation of the grey values in contour plots of BBOB.
_GREY_MEAN = 0.25
_GREY_STD = 0.25
# The share of the plain network's image features that each step drops.
_DROPOUT = 0.3


class CnnModule(nn.Module):
    """The torch module of `Cnn`: three strided convolutions, pooling over the image, and a head."""

    def __init__(
        self, shape: tuple[int, ...], joining: str, width: int, cells: int | None, outputs: int
    ) -> None:
        super().__init__()
        views, self.joining, self.stacked = shape[0], joining, joining in ("combined", "ordered")
        first, *others = pairwise([views if self.stacked else 1, width, 2 * width, 4 * width])
        features = 4 * width * (views if joining == "separate" else 1)
        self.with_maximum = cells is None
        self.head: nn.Module
        if cells is None:
            layers = [layer for pair in (first, *others) for layer in convolution(*pair, size=3, stride=2)]
            self.encoder, self.head = nn.Sequential(*layers), Head(2 * features, _HEAD_WIDTH, outputs)
        else:
            plain = [_Patches(*first, shape[-2:], cells), *(nn.Conv2d(*pair, 3, 2, 1) for pair in others)]
            layers = [layer for each in plain for layer in (each, nn.ReLU(inplace=True))]
            self.encoder, self.head = nn.Sequential(*layers), _PlainHead(features, outputs)

    def forward(self, images: Tensor, dimensions: Tensor) -> Tensor:
        count, views = images.shape[:2]
        if self.training and self.joining in ("combined", "separate"):
            order = torch.rand(count, views).argsort(dim=1) + views * torch.arange(count)[:, None]
            images = images.flatten(0, 1).index_select(0, order.flatten()).unflatten(0, (count, views))
        maps = self.encoder(images if self.stacked else images.flatten(0, 1)[..., None].movedim(3, 1))
        # Pooled with the channels last, so that the gradients lie in memory as the maps do.
        maps = maps.movedim(1, 3).flatten(1, 2)
        features = maps.mean(dim=1)
        if self.with_maximum:
            features = torch.cat([features, maps.max(dim=1).values], dim=1)
        features = features.view(count, views, -1).mean(dim=1) if self.joining == "averaged" else features
        return self.head(features.reshape(count, -1), dimensions)


class _Patches(nn.Conv2d):
    """A convolution whose kernel is its stride, so that any image leaves at most `cells` a side."""

    def __init__(self, inputs: int, outputs: int, size: tuple[int, ...], cells: int) -> None:
        height, width = (ceil(pixels / cells) for pixels in size)
        padding = ceil(-size[0] % height / 2), ceil(-size[1] % width / 2)
        super().__init__(inputs, outputs, (height, width), (height, width), padding)
        nn.init.uniform_(self.weight, -(bound := (inputs * _UNIT_PATCH**2) ** -0.5), bound)

    def forward(self, input: Tensor) -> Tensor:
        # Dividing by the area lets one learning rate serve every resolution. The large input is never copied:
        # the weights and the bias standardise it, and they are not channels-last.
        weight = self.weight.contiguous() * (_UNIT_PATCH**2 / prod(self.kernel_size) / _GREY_STD)
        bias = self.get_parameter("bias") - _GREY_MEAN * weight.sum(dim=(1, 2, 3))
        return conv2d(input, weight, bias, self.stride, self.padding)


class _PlainHead(nn.Module):
    """A two-layer perceptron over pooled features and the dimension, without batch normalisation."""

    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(_DROPOUT)
        self.layers = nn.Sequential(
            nn.Linear(features + 1, _HEAD_WIDTH), nn.ReLU(), nn.Linear(_HEAD_WIDTH, outputs)
        )

    def forward(self, features: Tensor, dimensions: Tensor) -> Tensor:
        # The dimension is centred, and large beside the features, so that it is learned first.
        return self.layers(torch.column_stack([self.dropout(features), 4 * (dimensions / 4).log()]))
