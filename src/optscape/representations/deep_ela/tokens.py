"""The tokens that Deep-ELA's encoder reads."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.representations.point_kernels import neighbours


def tokens(x: Floats, y: Floats, slots: int, k: int, stride: int, rng: np.random.Generator) -> Floats:
    """Turn x (B, n, D) and y (B, n, m) into tokens: a point, then its k - 1 neighbours' offsets from it.

    Each point is standardised and spread over 2 × `slots` numbers: the variables in random slots of the first
    half, and the objectives in random slots of the second.
    """
    count, size, dimension = x.shape
    values = np.concatenate([x, y], axis=2)
    if values.shape[2] > slots or not np.isfinite(values).all():
        raise InputError(f"Deep-ELA needs finite values, and at most {slots} variables and objectives")
    deviation = values.std(axis=1, keepdims=True)
    values = (values - values.mean(axis=1, keepdims=True)) / np.where(deviation > 0, deviation, 1)
    positions = rng.permutation(slots)[: values.shape[2]] + slots * (np.arange(values.shape[2]) >= dimension)
    rows = np.zeros((count, size, 2 * slots), dtype=np.float32)
    rows[..., positions] = np.clip(values, -10, 10)
    nearest = neighbours(np.ascontiguousarray(x, dtype=float), k - 1, 2.0, np.inf)[:, ::stride]
    centres = rows[:, ::stride, None]
    offsets = (rows[np.arange(count)[:, None, None], nearest] - centres) / np.float32(np.sqrt(2))
    return np.concatenate([centres, offsets], axis=2).reshape(count, centres.shape[1], -1)
