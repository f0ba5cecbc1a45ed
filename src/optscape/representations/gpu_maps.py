"""Fitness maps drawn by torch, so that their points can stay on a GPU."""

from math import comb

import torch
from torch import Tensor

from optscape.representations.points import variable_pairs


def draw_maps(x: Tensor, colours: Tensor, projection: str, side: int, variables: int) -> Tensor:
    """Draw the images of `FitnessMap.render`, from points (B, n, D) and colours (B, n, C), best first."""
    shades = colours.shape[2]
    if projection in ("pca", "pca_func"):
        x = _principal_components(x if projection == "pca" else torch.cat([x, colours[..., :1]], dim=2))
    elif projection == "distance":
        distances = torch.linalg.vector_norm(x - x[:, :1], dim=2) / x.shape[2] ** 0.5
        ranks = torch.linspace(0, 1, x.shape[1], device=x.device).expand_as(distances)
        x = torch.stack([ranks, distances], dim=2)
    count, _, dimension = x.shape
    pairs = torch.as_tensor(variable_pairs(dimension), device=x.device)
    cells = (x.double() * side).long().clamp(0, side - 1).mT
    pixels = cells[:, pairs[:, 1]] * side + cells[:, pairs[:, 0]]  # (B, pairs, n)
    # The points come best first, so a stable sort puts each pixel's best point ahead of the others in it.
    pixels, points = pixels.sort(dim=2, stable=True)
    is_best = pixels.diff(dim=2, prepend=pixels[..., :1] - 1) > 0
    darkness = 1 - colours.mT[:, None].expand(-1, len(pairs), -1, -1)
    darkness = darkness.gather(3, points[:, :, None].expand_as(darkness)) * is_best[:, :, None]
    pixels = pixels[:, :, None].expand_as(darkness)  # (B, pairs, shades, n)
    if projection == "mc":
        images = x.new_ones(count, comb(variables, 2), shades, side * side)
        images[:, : len(pairs)].scatter_add_(3, pixels, -darkness)
    else:
        pixels, darkness = (part.transpose(1, 2).flatten(2) for part in (pixels, darkness))
        images = x.new_ones(count, shades, side * side).scatter_add_(2, pixels, -darkness / len(pairs))
    return images.view(count, -1, side, side)


def _principal_components(points: Tensor) -> Tensor:
    """Project on the first two principal components, each scaled to [0, 1]."""
    centred = points - points.mean(dim=1, keepdim=True)
    # In double precision, as in numpy: nearly equal variances make the axes sensitive to rounding.
    axes = torch.linalg.eigh((centred.mT @ centred).double())[1][..., -2:].flip(2).float()
    projected = centred @ (axes * axes.gather(1, axes.abs().argmax(dim=1, keepdim=True)).sign())
    low, high = projected.aminmax(dim=1, keepdim=True)
    return (projected - low) / torch.where(high > low, high - low, 1)
