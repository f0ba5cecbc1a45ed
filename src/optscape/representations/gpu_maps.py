"""Fitness maps drawn by torch, so that their points can stay on a GPU."""

import torch
from torch import Tensor

from optscape.representations.points import variable_pairs


def draw_maps(x: Tensor, colours: Tensor, side: int, layers: int | None) -> Tensor:
    """Draw what `point_kernels.draw` does, from points (B, n, D) and colours (B, n, C), best first.

    `layers` is the number of pairs of variables that have their own channels. None averages the pairs.
    """
    (count, _, dimension), shades = x.shape, colours.shape[2]
    pairs = torch.as_tensor(variable_pairs(dimension), device=x.device)
    cells = (x.double() * side).long().clamp(0, side - 1).mT
    pixels = cells[:, pairs[:, 1]] * side + cells[:, pairs[:, 0]]  # (B, pairs, n)
    # The points come best first, so a stable sort puts each pixel's best point ahead of the others in it.
    pixels, points = pixels.sort(dim=2, stable=True)
    is_best = pixels.diff(dim=2, prepend=pixels[..., :1] - 1) > 0
    darkness = 1 - colours.mT[:, None].expand(-1, len(pairs), -1, -1)
    darkness = darkness.gather(3, points[:, :, None].expand_as(darkness)) * is_best[:, :, None]
    pixels = pixels[:, :, None].expand_as(darkness)  # (B, pairs, shades, n)
    if layers:
        images = x.new_ones(count, layers, shades, side * side)
        images[:, : len(pairs)].scatter_add_(3, pixels, -darkness)
    else:
        pixels, darkness = (part.transpose(1, 2).flatten(2) for part in (pixels, darkness))
        images = x.new_ones(count, shades, side * side).scatter_add_(2, pixels, -darkness / len(pairs))
    return images.view(count, -1, side, side)
