"""Keep many workers busy for one search, without waiting for the slowest call."""

from collections.abc import Callable, Iterable

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective, Submission


class Speculation:
    """The points that a search has out. It offers points in order of merit until it knows enough to go on.

    So a search need not know how many workers it gets, nor whether they answer in rounds or one by one.

    Examples
    --------
    >>> import numpy as np
    >>> import optscape
    >>> calls = Speculation(Objective(optscape.problem("bbob", function=1, dimension=2), budget=10))
    >>> len(calls.offer(np.eye(2), enough=lambda submitted: submitted[0].evaluation))  # with one worker
    1
    >>> [answer.x for answer in calls.collect()]
    [array([1., 0.])]
    """

    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        #: What has been submitted and not yet collected, in order.
        self.out: list[Submission] = []

    @property
    def answered(self) -> int:
        """How many answers are ready to be collected."""
        return sum(each.evaluation is not None for each in self.out)

    def submit(self, x: Floats) -> Submission:
        """Hand out a point of the box, and come back when a worker is free for another."""
        self.out.append(submission := self._objective.submit(x))
        return submission

    def offer(
        self, points: Iterable[Floats], enough: Callable[[list[Submission]], object]
    ) -> list[Submission]:
        """Submit points, and then wait, until those submitted are `enough` or all are answered. Give them.

        A point is drawn only once a worker is free for it, so a generator can use the latest answers.
        """
        submitted: list[Submission] = []
        for x in points:
            submitted.append(self.submit(x))
            if enough(submitted):
                return submitted
        while self.answered < len(self.out) and not enough(submitted):
            self._objective.wait()
        return submitted

    def collect(self) -> list[Submission]:
        """The answers that have come in, also to earlier offers. Each is given once."""
        answers = [each for each in self.out if each.evaluation is not None]
        self.out = [each for each in self.out if each.evaluation is None]
        return answers
