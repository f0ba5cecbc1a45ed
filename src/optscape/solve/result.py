"""The result of a run, as SciPy's `OptimizeResult`."""

import math
from collections import Counter
from typing import Any

import numpy as np

from optscape.core.history import Evaluation
from optscape.core.outcome import Outcome
from optscape.core.space import Space
from optscape.solve.goal import Goal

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
    maxcv = Outcome(0.0, best.constraints, best.equalities).violation
    return {"x": space.argument(best.x), "fun": goal.signed(best.y), "maxcv": maxcv} | _vectors(best)


def front(evaluations: list[Evaluation], space: Space, goal: Goal) -> dict[str, Any]:
    """The fields that describe the feasible points that no other dominates, in order of the first objective.

    If no point is feasible, they describe the one with the least violation.
    """
    import moocore

    usable = [each for each in evaluations if not each.failed]
    kept = [each for each in usable if not each.violation] or sorted(usable, key=lambda e: e.violation)[:1]
    y = _values(kept, goal)
    rows = np.flatnonzero(moocore.is_nondominated(goal.signed(y))) if kept else np.empty(0, int)
    kept = [kept[row] for row in rows[np.argsort(y[rows, 0], kind="stable")]]
    x = [space.argument(each.x) for each in kept]
    return {
        "x": x if space.named else np.reshape(x, (-1, len(space.bounds))),
        "fun": _values(kept, goal),
        "maxcv": max((Outcome(0.0, e.constraints, e.equalities).violation for e in kept), default=math.nan),
        "feasible": bool(kept) and not kept[0].violation,
    }


def every_evaluation(paid: list[Evaluation], space: Space, goal: Goal) -> dict[str, Any]:
    """The fields that list the evaluations."""
    return {
        "failures": sum(each.failed for each in paid),
        "spent": dict(Counter([each.source for each in paid])),
        "xs": np.concatenate([[], *[each.x for each in paid]]).reshape(-1, len(space.bounds)),
        "ys": _values(paid, goal),
        "violations": np.array([each.violation for each in paid]),
    }


def _vectors(best: Evaluation) -> dict[str, Any]:
    names = "constraints", "equalities", "residuals"
    return {"feasible": not best.violation} | {name: getattr(best, name) for name in names}


def _values(evaluations: list[Evaluation], goal: Goal) -> Any:
    """The values as the function gave them."""
    if not goal.several:
        return goal.signed(np.array([each.y for each in evaluations]))
    size = goal.shape.objectives if goal.shape else goal.objectives or 2
    return goal.signed(np.reshape([np.resize(each.y, size) for each in evaluations], (-1, size)))
