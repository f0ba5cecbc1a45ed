"""Turns the traces of all solvers on a problem instance into errors."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.problem import ProblemId
from optscape.performance.benchmark.trace import RelativeTo, RunTrace
from optscape.performance.measures import ErrorCurve

#: The hypervolume's reference point, where the ideal point is at 0 and the nadir at 1.
REFERENCE = 1.1
# A hypervolume is computed at most this often in a run, at evaluations 4% apart in a budget of 2,000.
_HYPERVOLUMES = 200


def error_curves(
    traces: Sequence[RunTrace], relative_to: RelativeTo, checkpoints: Sequence[Floats]
) -> list[ErrorCurve]:
    """Return each trace's errors. Where the optimum is unknown, the best that any run found stands for it.

    With several objectives, the error is the share of the hypervolume of all runs together that a run's
    points so far lack. It is exact at that run's `checkpoints`.
    """
    by_instance: dict[ProblemId, list[int]] = defaultdict(list)
    for index, trace in enumerate(traces):
        by_instance[trace.problem].append(index)
    curves: dict[int, ErrorCurve] = {}
    for indices in by_instance.values():
        runs = [traces[index] for index in indices]
        if runs[0].values.shape[1] > 1:
            curves.update(zip(indices, _hypervolume_gaps(runs, checkpoints[indices[0]]), strict=True))
        else:
            curves.update(zip(indices, _value_gaps(runs, relative_to), strict=True))
    return [curves[index] for index in range(len(traces))]


def _value_gaps(runs: list[RunTrace], relative_to: RelativeTo) -> list[ErrorCurve]:
    found = min(run.values.min(initial=np.inf) for run in runs)
    curves = []
    for run in runs:
        optimum = (found if found < np.inf else 0.0) if math.isnan(run.optimum) else run.optimum
        gaps = np.maximum(run.values[:, 0] - optimum, 0)
        curves.append(ErrorCurve(run.evaluations, gaps / run.scale(relative_to, optimum)))
    return curves


def _hypervolume_gaps(runs: list[RunTrace], checkpoints: Floats) -> list[ErrorCurve]:
    import moocore

    if not len(everything := np.concatenate([run.values for run in runs])):
        return [ErrorCurve(np.empty(0), np.empty(0))] * len(runs)
    front = moocore.filter_dominated(everything)
    ideal, nadir = runs[0].corners if runs[0].corners.size else (front.min(axis=0), front.max(axis=0))
    width = np.where(nadir > ideal, nadir - ideal, 1)
    hypervolume = moocore.Hypervolume(np.full(len(width), REFERENCE))
    best = hypervolume((front - ideal) / width) or 1.0
    curves = []
    for run in runs:
        points = (run.values - ideal) / width
        times = np.union1d(np.geomspace(1, checkpoints.max(), _HYPERVOLUMES).round(), checkpoints)
        counts = np.setdiff1d(np.searchsorted(run.evaluations, times, "right"), [0])
        volumes = np.array([hypervolume(points[:count]) for count in counts])
        # As in COCO, a run that has no point within the reference box is told apart by its distance to it.
        distances = np.minimum.accumulate(np.linalg.norm(np.maximum(points - REFERENCE, 0), axis=1))
        gaps = np.maximum(1 - volumes / best, 0) + distances[counts - 1]
        curves.append(ErrorCurve(run.evaluations[counts - 1], gaps))
    return curves
