"""Evaluations that the user hands in, which are believed only once the best of them has been repeated."""

import math
from typing import Any

import numpy as np

from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History, same_value
from optscape.core.space import Space
from optscape.solve.goal import Goal, Shape, each_returned, summary

SOURCE = "handed in"
#: A value that was saved with five or more digits lies within this share of the exact one.
ROUNDING = 1e-4


class EarlierEvaluations:
    """The `evaluations` argument of `minimize`: points (n, D) and what they returned, or None."""

    def __init__(self, evaluations: tuple[Any, Any] | None, space: Space, goal: Goal) -> None:
        try:
            x, y = ((), ()) if evaluations is None else evaluations
            values = [goal.parse(each) for each in each_returned(y)]
        except (TypeError, ValueError):
            raise InputError("evaluations must be a pair: points (n, D), and their values (n,)") from None
        if len(points := space.points("evaluations[0]", x)) != len(values):
            raise InputError(f"evaluations has {len(points)} points, but {len(values)} values")
        rows = np.flatnonzero(space.holds(points).all(axis=1))
        #: What the result's message should say about them.
        self.notes: list[str] = []
        if outside := len(points) - len(rows):
            self.notes.append(f"{outside} of the {len(points)} earlier evaluations are outside the bounds")
        self._goal, self._rows = goal, [(points[row], values[row]) for row in rows]
        #: The one to repeat. None if there are none, and once they have been adopted.
        self.best = History.of(goal.evaluation(*row, SOURCE) for row in self._rows).best

    def adopt_into(self, history: History) -> None:
        """Once the run's history holds a repeat of the best, add to it those that can be believed."""
        best, goal = self.best, self._goal
        if best is None or not (repeat := best if best.failed else history.find(best.x)):
            return
        self.best, believed = None, [goal.evaluation(*row, SOURCE) for row in self._rows]
        if doubt := self._doubt(best, repeat):
            self.notes.append(f"{doubt}, so the other earlier values were not relied on")
            return
        if repeat is not best and not same_value(summary(best), summary(repeat)):
            # A rounded value must not become the answer.
            believed = [each for each in believed if not np.array_equal(each.x, best.x)]
            if not goal.several:
                believed = [e for e in believed if e.violation or not e.y <= max(best.y, repeat.y)]
        for each in believed:
            history.add(each)

    def _doubt(self, best: Evaluation, repeat: Evaluation) -> str:
        goal, old, new = self._goal, summary(best), summary(repeat)
        shapes = {Shape.of(answer) for _, answer in self._rows if not goal.is_failure(answer)}
        if shapes - {goal.shape} and not repeat.failed:
            return (
                "the earlier evaluations do not have the constraints or residuals that the function returns"
            )
        if repeat is best or math.isclose(old, new, rel_tol=ROUNDING):
            return ""
        values = f", {goal.signed(old):.8g}, gave {goal.signed(new):.8g}" if goal.one_number else " differed"
        return f"the best earlier evaluation{values} when it was repeated"
