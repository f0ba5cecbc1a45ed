"""The tokens that Deep-ELA's encoder reads."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding

from optscape.core.arrays import Floats, Ints
from optscape.core.errors import InputError
from optscape.representations.point_kernels import neighbours
from optscape.training.device import device, tensor


def neighbourhoods(x: Floats, k: int, stride: int) -> Ints:
    """Return the indices (B, tokens, k) of every `stride`-th point of x (B, n, D) and of its neighbours."""
    nearest = neighbours(np.ascontiguousarray(x, dtype=float), k - 1, 2.0, np.inf)
    return np.insert(nearest, 0, np.arange(x.shape[1]), axis=2)[:, ::stride]


def tokens(x: Floats, y: Floats, members: Ints, slots: int, rng: np.random.Generator) -> Tensor:
    """Turn x (B, n, D) and y (B, n, m) into tokens: a point, then its neighbours' offsets from it.

    Each point is standardised and spread over 2 × `slots` numbers: the variables in random slots of the first
    half, and the objectives in random slots of the second. `members` holds the `neighbourhoods` of each
    sample, or of one if they all share them. The tokens are k times as large as the points, so they are
    assembled on the network's device.
    """
    count, size, dimension = x.shape
    # With the points last in memory, numpy reduces over them several times as fast.
    values = np.concatenate([np.ascontiguousarray(x.mT), np.ascontiguousarray(y.mT)], axis=1)
    if values.shape[1] > slots or not np.isfinite(values).all():
        raise InputError(f"Deep-ELA needs finite values, and at most {slots} variables and objectives")
    values = values - values.mean(axis=2, keepdims=True)
    deviation = np.sqrt((values**2).mean(axis=2, keepdims=True))
    positions = rng.permutation(slots)[: values.shape[1]] + slots * (np.arange(values.shape[1]) >= dimension)
    rows = np.zeros((count, size, 2 * slots), dtype=np.float32)
    rows.mT[:, positions] = np.clip(values / np.where(deviation > 0, deviation, 1), -10, 10)
    indices = torch.as_tensor(members + size * np.arange(count)[:, None, None], device=device())
    points = embedding(indices, tensor(rows).flatten(0, 1))
    points[:, :, 1:].sub_(points[:, :, :1]).div_(2**0.5)
    return points.flatten(2)
