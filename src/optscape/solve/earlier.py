"""Evaluations that the user hands in, which are believed only once the best of them has been repeated."""

import math
from typing import Any

import numpy as np

from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History, same_value
from optscape.core.outcome import numbers
from optscape.core.space import Space

SOURCE = "handed in"
#: A value that was saved with five or more digits lies within this share of the exact one.
ROUNDING = 1e-4


class EarlierEvaluations:
    """The `evaluations` argument of `minimize`: a pair of points (n, D) and values (n,), or None."""

    def __init__(self, evaluations: tuple[Any, Any] | None, space: Space) -> None:
        try:
            x, y = ((), ()) if evaluations is None else evaluations
            values = numbers(y)
        except (TypeError, ValueError):
            raise InputError("evaluations must be a pair: points (n, D), and their values (n,)") from None
        if len(points := space.points("evaluations[0]", x)) != len(values):
            raise InputError(f"evaluations has {len(points)} points, but {len(values)} values")
        rows = np.flatnonzero(space.holds(points).all(axis=1))
        #: What the result's message should say about them.
        self.notes: list[str] = []
        if outside := len(points) - len(rows):
            self.notes.append(f"{outside} of the {len(points)} earlier evaluations are outside the bounds")
        self._history = History.of(Evaluation(points[row], values[row], SOURCE) for row in rows)
        #: The one to repeat. None if there are none, and once they have been adopted.
        self.best = self._history.best

    def adopt_into(self, history: History) -> None:
        """Once the run's history holds a repeat of the best, add to it those that can be believed."""
        best, believed = self.best, self._history.evaluations
        if best is None or not (repeat := history.find(best.x) if best.status == "ok" else best):
            return
        self.best = None
        if repeat is not best and not same_value(repeat.y, best.y):
            if not math.isclose(repeat.y, best.y, rel_tol=ROUNDING):
                self.notes.append(
                    f"the best earlier evaluation, {best.y:.8g}, gave {repeat.y:.8g} when it was repeated, "
                    "so the other earlier values were not relied on"
                )
                return
            # A rounded value must not become the answer.
            believed = [each for each in believed if not each.y <= max(best.y, repeat.y)]
        for each in believed:
            history.add(each)
