"""A portfolio's solvers, each suspended in its loop, and the objective that they share."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.space import Space
from optscape.optimizers.objective import Objective, Submission
from optscape.optimizers.suspended import Suspended, Waiting
from optscape.solve.penalties import for_solvers
from optscape.solve.task import Task


class RunningSolver(Suspended):
    """A suspended solver, with the record of its progress by which it is given turns."""

    def __init__(self, name: str, loop: Callable[[], object], share: float) -> None:
        super().__init__(loop)
        self.name, self.share = name, share
        #: Its evaluations, each divided by its share at the time. The solver with the least goes next.
        self.virtual_time = 0.0
        #: The best value that it has found, or been given as a hint.
        self.best_known = math.inf
        #: Its gain and its evaluations since the last gain that counted.
        self.gain, self.idle = 0.0, 0
        #: How many of its points are handed out, and have no value yet.
        self.unanswered = 0
        #: A point of the space that it wants evaluated again, in place of those that it hands out.
        self.repeating: Floats | None = None
        #: The evaluations behind its `values`, by their place in its batch.
        self.answers: dict[int, Evaluation] = {}
        #: How much of the run's history it has been given, and the ids of the later evaluations that it has.
        self.shared_up_to, self.has = 0, set[int]()
        #: How many workers it can count on.
        self.allotted = 1
        #: The point that it is about to hand out without waiting for it, and whether it waits for any such.
        self.submitting: Submission | None = None
        self.listening = False

    def next_submission(self) -> Submission | None:
        """After `hand_out`, the point if it is one that the solver does not wait for. It then stays ready."""
        submission, self.submitting = self.submitting, None
        if submission:
            self.values, self.ready, self._paused = [], True, True
        return submission

    def wake(self) -> None:
        """Let it go on, if it waits for one of its submissions."""
        if self.listening:
            self.listening, self.ready, self._paused = False, True, True


class SharedObjective(Objective):
    """The objective on the unit cube that all solvers share, and with it the incumbent.

    Its `remaining` never runs out, since the run ends the solvers. `left` is the run's own budget.
    """

    def __init__(self, space: Space, task: Task) -> None:
        problem = Waiting(np.tile([0.0, 1.0], (max(space.dimension, 1), 1)))
        problem.objectives = task.shape.objectives if task.shape else 1
        problem.feasibility = task.goal.feasibility
        super().__init__(problem, budget=2**62)
        self.space, self.workers, self._task = space, task.workers, task
        if task.x0 is not None:
            self.x0 = space.to_unit(task.x0[None])[0]
        if known := task.goal.known:
            self.known_constraints = lambda unit: known(space.from_unit(unit))
        #: The solver that is running. At first it is one that has nothing to do.
        self.caller = RunningSolver("", lambda: None, share=0)
        self.caller.ready = False
        #: A smaller gain does not count.
        self.least_gain = 0.0

    @property
    def left(self) -> int:
        return self._task.left

    @property
    def allotted(self) -> int:
        return self.caller.allotted

    def batch(self, x: Floats) -> Floats:
        values = self.problem.evaluate(points := self.within(np.ascontiguousarray(x)))
        self.record(points, values)
        return values

    def evaluate(self, x: Floats) -> list[Evaluation]:
        if not len(x):
            return []
        solver = self.caller
        self.problem.evaluate(self.within(x))
        answers = [solver.answers[slot] for slot in range(len(x))]
        solver.has.update(map(id, answers))
        for evaluation in (evaluations := self.in_unit_cube(answers)):
            self.history.add(evaluation)
        return evaluations

    def submit(self, x: Floats) -> Submission:
        self.caller.submitting = submission = Submission(x)
        self.problem.evaluate(self.within(x)[None])
        return submission

    def wait(self) -> None:
        self.caller.listening = True
        Suspended.yield_turn()

    def receive(self, solver: RunningSolver, submission: Submission, evaluation: Evaluation) -> None:
        """Give a submission its answer, once its `value` has been credited."""
        [submission.evaluation] = self.in_unit_cube([evaluation])
        self.history.add(submission.evaluation)
        solver.has.add(id(evaluation))
        solver.wake()

    def shared(self) -> list[Evaluation]:
        solver, evaluations = self.caller, self._task.history.evaluations
        new = [each for each in evaluations[solver.shared_up_to :] if id(each) not in solver.has]
        solver.shared_up_to, solver.has = len(evaluations), set()
        return self.in_unit_cube(new)

    def recommend(self, x: Floats) -> None:
        known, unit = self._task.goal.known, self.within(x)
        point = known.projected(unit, self.space) if known else self.space.from_unit(unit)
        if self.caller.share and (not known or known.hold_at(point)):
            self._task.recommended[self.caller.name] = point

    def hint(self) -> Floats | None:
        if not self.fun < self.caller.best_known - self.least_gain:
            return None
        self.caller.best_known = self.fun
        return self.x

    def from_unit(self, unit: Floats) -> Floats:
        return unit

    def to_unit(self, x: Floats) -> Floats:
        return x.copy()

    def to_problem(self, x: Floats) -> Floats:
        return self.space.from_unit(x)

    def from_problem(self, points: Floats) -> Floats:
        return self.space.to_unit(points)

    def value_of(self, evaluation: Evaluation) -> float | Floats:
        """What a solver that reads only values is told: infinity for a failure or an infeasible point."""
        if self.problem.objectives == 1 and isinstance(evaluation.y, float):
            return math.inf if evaluation.violation else for_solvers(evaluation.y, self._task.history.lowest)
        return self._tamed(evaluation.y + math.inf if evaluation.violation else evaluation.y)

    def in_unit_cube(self, evaluations: list[Evaluation]) -> list[Evaluation]:
        """The run's evaluations as solvers see them: in the unit cube, and with infinity for a failure."""
        points = self.from_problem(np.array([each.x for each in evaluations])) if evaluations else ()
        return [
            replace(each, x=x, y=self._tamed(each.y)) for each, x in zip(evaluations, points, strict=True)
        ]

    def _tamed(self, y: float | Floats) -> float | Floats:
        if self.problem.objectives == 1:
            return for_solvers(y, self._task.history.lowest) if isinstance(y, float) else math.inf
        values = np.array([for_solvers(value, 0) for value in np.resize(y, self.problem.objectives).tolist()])
        return values if values.max() < math.inf else values + math.inf
