"""The result of a run, as SciPy's `OptimizeResult`."""

import math
from collections import Counter
from heapq import nsmallest
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.outcome import Outcome
from optscape.core.space import Space
from optscape.solve.description import describe
from optscape.solve.goal import Goal
from optscape.solve.judged_history import JudgedHistory
from optscape.solve.point_blocks import gathered

#: The values of a result's `status`.
SUCCESS = 0
TARGET_MISSED = 1
ALL_FAILED = 2
UNFINISHED = 3
STOPPED_WORKING = 4
INFEASIBLE = 5


def best_point(best: Evaluation | None, space: Space, goal: Goal) -> dict[str, Any]:
    """The fields that describe the answer for one objective."""
    if best is None or best.failed:
        nowhere = dict.fromkeys(space.named) or np.full(len(space.bounds), np.nan)
        best = Evaluation(np.empty(0), math.inf, violation=math.inf)
        return {"x": nowhere, "fun": goal.signed(math.inf), "maxcv": math.nan} | _vectors(best)
    maxcv = _largest_violation(best)
    return {"x": space.argument(best.x), "fun": goal.signed(best.y), "maxcv": maxcv} | _vectors(best)


class Front:
    """The feasible evaluations that no other dominates or, while none is feasible, the least violated one."""

    def __init__(self, space: Space, goal: Goal) -> None:
        self._space, self._goal = space, goal
        self._version: tuple[JudgedHistory, int] | None = None
        self._seen, self._kept = 0, list[Evaluation]()

    def of(self, history: JudgedHistory) -> list[Evaluation]:
        """The front in order of the first objective. Only what is new since the last call is looked at."""
        import moocore

        if (version := (history, history.revisions)) != self._version:
            self._version, self._seen, self._kept = version, 0, []
        usable = self._kept + [each for each in history.evaluations[self._seen :] if not each.failed]
        kept = [each for each in usable if not each.violation] or nsmallest(1, usable, lambda e: e.violation)
        if kept:
            rows = np.flatnonzero(moocore.is_nondominated(np.array([each.y for each in kept])))
            kept = sorted((kept[row] for row in rows), key=lambda each: self._goal.signed(each.y)[0])
        self._seen, self._kept = len(history), kept
        return kept

    def fields(self, history: JudgedHistory) -> dict[str, Any]:
        """The fields that describe the answer for several objectives."""
        kept, space = self.of(history), self._space
        x = [space.argument(each.x) for each in kept]
        return {
            "x": x if space.named else np.reshape(x, (-1, len(space.bounds))),
            "fun": _values(kept, self._goal),
            "maxcv": max(map(_largest_violation, kept), default=math.nan),
            "feasible": bool(kept) and not kept[0].violation,
        }


def every_evaluation(paid: list[Evaluation], space: Space, goal: Goal, move_points: bool) -> dict[str, Any]:
    """The fields that list the evaluations."""
    return {
        "failures": sum(each.failed for each in paid),
        "spent": dict(Counter([each.source for each in paid])),
        "xs": gathered(paid, len(space.bounds), move_points),
        "ys": _values(paid, goal),
        "gs": _stacked([each.constraints for each in paid]),
        "hs": _stacked([each.equalities for each in paid]),
        "sources": np.array([each.source for each in paid], dtype=object),
        "description": describe(space, goal),
        "violations": np.array([each.violation for each in paid]),
    }


def _stacked(vectors: list[Floats | None]) -> Floats:
    """The vectors as rows, with NaN for an evaluation that gave none."""
    if not (width := next((len(each) for each in reversed(vectors) if each is not None), 0)):
        return np.empty((len(vectors), 0))
    missing = np.full(width, np.nan)
    return np.array([each if each is not None and len(each) == width else missing for each in vectors])


def _largest_violation(evaluation: Evaluation) -> float:
    """Unlike the evaluation's own `violation`, this shows one that is within the tolerance."""
    return Outcome(0.0, evaluation.constraints, evaluation.equalities).violation


def _vectors(best: Evaluation) -> dict[str, Any]:
    names = "constraints", "equalities", "residuals"
    return {"feasible": not best.violation} | {name: getattr(best, name) for name in names}


def _values(evaluations: list[Evaluation], goal: Goal) -> Any:
    """The values as the function gave them."""
    if not goal.several:
        return goal.signed(np.array([each.y for each in evaluations]))
    size = goal.shape.objectives if goal.shape else goal.objectives or 2
    return goal.signed(np.reshape([np.resize(each.y, size) for each in evaluations], (-1, size)))
