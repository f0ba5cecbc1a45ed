"""A history that tells penalties from true values by the other values that it holds."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from optscape.core.history import Evaluation, History
from optscape.solve.goal import ONE_NUMBER, Goal, Suspect
from optscape.solve.penalties import is_penalty


class JudgedHistory(History):
    """Counts a `Suspect` as a failure until ordinary values bear it out.

    That depends only on the evaluations and their order, so a resumed run passes through the same states.
    """

    def __init__(self, goal: Goal, evaluations: Iterable[Evaluation] = ()) -> None:
        super().__init__()
        #: The suspects that count as failures, and how often some have ceased to.
        self.suspects, self.revisions = list[Suspect](), 0
        #: The highest ordinary value of each objective, and whether one has come with nothing beside it.
        self._highest: Any = -math.inf
        self._goal, self._plain = goal, False
        for evaluation in evaluations:
            self.add(evaluation)

    def add(self, evaluation: Evaluation) -> None:
        if type(evaluation) is Suspect:
            if not self.judge(evaluation):
                self.suspects.append(evaluation)
        elif not (self._plain or evaluation.failed):
            self._learn(evaluation)
        History.add(self, evaluation)

    def judge(self, suspect: Suspect) -> bool:
        """Make a suspect a value or a failure, by what is known so far, and say whether it is a value."""
        penalties = map(is_penalty, *np.broadcast_arrays(np.ravel(suspect.stated.y), self._highest))
        believed = self._plain or not (suspect.bare or any(penalties))
        suspect.count_as_value(believed)
        return believed

    def _learn(self, evaluation: Evaluation) -> None:
        ordinary = [-math.inf if is_penalty(value) else value for value in np.ravel(evaluation.y).tolist()]
        before, self._highest = self._highest, np.maximum(self._highest, ordinary)
        self._plain = self._goal.shape is ONE_NUMBER
        if self.suspects and (self._highest > before).any():
            held = [each for each in self.suspects if not self.judge(each)]
            if len(held) < len(self.suspects):
                again, self.suspects = History.of(self.evaluations), held
                self.best, self.lowest, self._values = again.best, again.lowest, again._values
                self.revisions += 1
