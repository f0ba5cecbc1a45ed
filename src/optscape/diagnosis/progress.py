"""What a run has found, and when."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.diagnosis.record import Record

#: A noisy run ends by measuring its answer. So many evaluations of one point at the end are taken for that.
_LEAST_MEASUREMENTS = 3
_HYPERVOLUME_STEPS = 40
#: The reference point of the hypervolume, in units of the last front's extent.
_REFERENCE = 1.1


class Best(NamedTuple):
    """The point that a report is about: the best one or, on a front, a compromise."""

    #: Its first evaluation, and its objectives as the function gives them.
    row: int
    y: Floats
    feasible: bool
    #: If `y` is a mean of repeats, its standard error.
    standard_error: float | None = None


def best(record: Record, noisy: bool) -> Best:
    """Find the best point, or else the least infeasible one. Some evaluation must have worked."""
    if not record.feasible.any():
        row = int(np.where(record.failed, np.inf, record.violations).argmin())
        return Best(row, record.y[row], False)
    if record.y.shape[1] > 1:
        rows = front(record)
        row = rows[np.linalg.norm(_normalised(record, rows)[rows], axis=1).argmin()]
        return Best(int(row), record.y[row], True)
    keys = record.matches.keys()
    start = np.flatnonzero(keys != keys[-1]).max(initial=-1) + 1
    measured = record.y[start:][~record.failed[start:], 0]
    if noisy and len(measured) >= _LEAST_MEASUREMENTS and record.feasible[start:].any():
        error = measured.std(ddof=1) / np.sqrt(len(measured))
        return Best(int((keys == keys[-1]).argmax()), measured.mean(keepdims=True), True, float(error))
    row = int(improvements(record)[-1])
    return Best(row, record.y[row], True)


def improvements(record: Record) -> Ints:
    """The feasible evaluations whose first objective is better than that of all before them."""
    lowest = np.minimum.accumulate(np.where(record.feasible, record.losses[:, 0], np.inf))
    return np.flatnonzero(lowest < np.append(np.inf, lowest[:-1]))


def front(record: Record) -> Ints:
    """The feasible evaluations that no other dominates, in order of the first objective."""
    rows = _nondominated(record, np.flatnonzero(record.feasible))
    return rows[np.argsort(record.y[rows, 0], kind="stable")]


def hypervolumes(record: Record) -> tuple[Ints, Floats]:
    """Some numbers of evaluations, and the front's hypervolume after each as a share of the last one."""
    import moocore

    scaled, kept, volumes = _normalised(record, front(record)), np.empty(0, int), []
    counts = np.unique(np.linspace(0, len(record), _HYPERVOLUME_STEPS + 1).astype(int))
    for start, end in pairwise(counts):
        kept = _nondominated(record, np.append(kept, start + np.flatnonzero(record.feasible[start:end])))
        volumes.append(moocore.hypervolume(scaled[kept], ref=_REFERENCE) if len(kept) else 0.0)
    return counts[1:], np.divide(volumes, volumes[-1])


def _nondominated(record: Record, rows: Ints) -> Ints:
    import moocore

    return rows[moocore.is_nondominated(record.losses[rows])] if len(rows) else rows


def _normalised(record: Record, rows: Ints) -> Floats:
    """All losses, on a scale on which those of these rows run from 0 to 1."""
    low, extent = record.losses[rows].min(axis=0), np.ptp(record.losses[rows], axis=0)
    return (record.losses - low) / np.where(extent, extent, 1)
