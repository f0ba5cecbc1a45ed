"""Finite differences of the function along each line of the `lines` probe."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.probes.lines import COARSE, FINE, FINEST, FIRST_BLOCK_SIZE, POINTS_PER_LINE

# A difference below this fraction of a line's range may be rounding error, which a shift of y would change.
_NOISE_FLOOR = 1e-6


class Profiles(Representation):
    """One vector per block: the evaluations spent so far, then finite differences of y along its line.

    The differences are relative to the line's range of y, so they do not depend on the box, or on a shift or
    scale of y. A block's vector depends on no later block, so the probe may stop after any block.
    """

    reads = ("lines",)
    gives = "blocks"

    def transform(self, batch: Batch) -> Floats:
        count, seen, dimension = batch.x.shape
        low, high = batch.bounds.T
        lines = -(-seen // POINTS_PER_LINE)
        padded = np.minimum(np.arange(lines * POINTS_PER_LINE), seen - 1)
        unit = (batch.x[:, padded] - low) / np.where(high > low, high - low, 1)
        with np.errstate(all="ignore"):
            y = batch.y[:, padded, 0].reshape(count, lines, POINTS_PER_LINE)
            parts = _line_features(unit.reshape(count, lines, POINTS_PER_LINE, dimension), y)
        ends = np.cumsum([part.shape[2] for part in parts])
        features = np.nan_to_num(np.concatenate(parts, axis=2), nan=0, posinf=0, neginf=0)
        # The first line's vector grows with each of its blocks.
        first_line = features[:, :1] * (np.arange(ends[-1]) < ends[:, None])
        blocks = np.concatenate([first_line, features[:, 1:]], axis=1)
        within_first = np.arange(FIRST_BLOCK_SIZE, POINTS_PER_LINE, FIRST_BLOCK_SIZE)
        spent = np.concatenate([within_first, POINTS_PER_LINE * np.arange(1, lines + 1)])
        spent_column = np.broadcast_to(spent[:, None], (count, len(spent), 1))
        return np.concatenate([spent_column, blocks], axis=2, dtype=np.float32)[:, spent <= seen]


def _line_features(unit: Floats, y: Floats) -> list[Floats]:
    """Return the features that need the first 4, the first 8 and all 12 points of each line.

    `unit` is (B, lines, 12, D) and y is (B, lines, 12), with the points in the order of `lines.OFFSETS`.
    """
    y_range = np.ptp(y[..., :FIRST_BLOCK_SIZE], axis=2)
    relative = (y - y[..., 2:3]) / y_range[..., None]
    # The value at each offset from the line's middle, which is itself point 2.
    y_at = np.moveaxis(relative, 2, 0)
    back2, back1, _, on1, corner, opposite, fine_back, fine_on, on2, coarse_back, coarse_on, finest = y_at
    curvature, third = back1 + on1, on1 + 3 * back1 - back2
    fine_slope, fine_curvature = (fine_on - fine_back) / (2 * FINE), fine_on + fine_back
    coarse_slope, coarse_curvature = (coarse_on - coarse_back) / (2 * COARSE), coarse_on + coarse_back
    length = np.linalg.norm(unit[:, :, 3] - unit[:, :, 0], axis=2) / np.sqrt(unit.shape[3])
    off_centre = np.sqrt(np.mean((unit[:, :, :FIRST_BLOCK_SIZE] - 0.5) ** 2, axis=3))
    line_index = np.broadcast_to(np.arange(y.shape[1]), y_range.shape)
    best = np.minimum.accumulate(y.min(axis=2), axis=1)
    previous_best = np.concatenate([best[:, :1], best[:, :-1]], axis=1)
    total_range = np.maximum.accumulate(y.max(axis=2), axis=1) - best
    # The mixed difference over the rectangle, which is 0 for a separable function.
    interaction = back2 + on1 - corner - opposite
    first = [
        *_squashed(back2, back1, on1, curvature, third),
        *_size_and_sign(curvature, back2 - 2 * back1, third, third / (abs(curvature) + _NOISE_FLOOR)),
        y_range == 0,
        np.log(length) / 2,
        4 * off_centre[..., 2] - 1,
        4 * (off_centre[..., 3] - off_centre[..., 0]),
        4 * (off_centre[..., 3] + off_centre[..., 1] - 2 * off_centre[..., 2]),
    ]
    second = [
        np.ones_like(y_range),
        fine_on == fine_back,
        *_squashed(corner, opposite, fine_slope, interaction),
        *_size_and_sign(interaction, corner - back2, opposite - back2, fine_slope, fine_curvature / FINE),
        *_size_and_sign(fine_slope - (on1 - back1) / 2 + third / 6, fine_curvature / FINE**2 - curvature),
    ]
    rest = [
        np.ones_like(y_range),
        line_index % 2,
        line_index % 4 > 1,
        *_squashed(on2, coarse_slope, coarse_curvature / COARSE),
        *_size_and_sign(on2 - 4 * curvature + back2, coarse_curvature / COARSE**2, coarse_slope - fine_slope),
        *_size_and_sign(fine_curvature / FINE**2 - coarse_curvature / COARSE**2),
        *_size_and_sign(finest / FINEST - fine_slope - fine_curvature / FINE**2 * FINEST / 2),
        *_size_and_sign((y.min(axis=2) - previous_best) / y_range, (y[..., 2] - best) / y_range),
        _log_size(y_range / total_range / length),
        _log_size(y_range / y_range[:, :1] / length),
    ]
    return [np.stack(part, axis=2) for part in (first, second, rest)]


def _squashed(*values: Floats) -> list[Floats]:
    return [np.tanh(value) for value in values]


def _size_and_sign(*values: Floats) -> list[Floats]:
    """Return the order of magnitude and the smoothed sign of each value."""
    return [part for value in values for part in (_log_size(value), np.tanh(value / _NOISE_FLOOR))]


def _log_size(value: Floats) -> Floats:
    return np.log10(np.clip(abs(value), _NOISE_FLOOR, 1e6)) / 2 + 0.5
