"""Decides which solver of a portfolio gets the next evaluation. `Allocation` describes the rules."""

import math
from collections.abc import Iterable
from contextlib import suppress
from statistics import median

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.seeds import derive, stream
from optscape.core.space import Space
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Submission
from optscape.optimizers.quadratic import Quadratic
from optscape.solve.advice import Adviser, Plan, TooCostly
from optscape.solve.allocation import Allocation
from optscape.solve.precision import REPEATS, Precision
from optscape.solve.selection.selection import Selection
from optscape.solve.shared_objective import RunningSolver, SharedObjective
from optscape.solve.task import Task

#: A change counts as a gain, or as noise, from this share of the gap between the first values and the best.
SIGNIFICANT_SHARE = 1e-7


#: A point that is handed out: its solver, and its place in that solver's batch or else its submission.
Ticket = tuple[RunningSolver, int | Submission]


class Scheduler:
    """Hands out the solvers' points of the unit cube, and resumes each solver once it has their values."""

    def __init__(
        self,
        plan: Plan,
        allocation: Allocation,
        space: Space,
        task: Task,
        adviser: Adviser | None,
        selection: Selection | None,
    ) -> None:
        self.precision = Precision()
        self.precision.noise = task.noise
        #: The solvers and shares in force.
        self.plan = plan
        #: How often the opening or a lead has come to an end.
        self.stalls = 0
        self._allocation, self._adviser, self._seed = allocation, adviser, task.seed
        self._space, self._history, self._task = space, task.history, task
        self._dimension = size = max(space.dimension, 1)
        # These are read at every evaluation, and a component's fields are slow to read.
        self._half_life, self._lead_duration = (
            allocation.share_half_life * size,
            allocation.lead_duration * size,
        )
        # A search makes less of points that are evaluated together, so a leader may spend more in vain.
        self._patience = (allocation.patience * size + 10) * math.sqrt(task.workers)
        self._lead_share = allocation.lead_share
        self._opening = (selection.opening if selection else allocation.opening) * size
        self._selection = selection
        #: The submissions that are out, in order, each with its solver and in time its evaluation.
        self._submitted: dict[Submission, tuple[RunningSolver, Evaluation | None]] = {}
        #: Whether any of them has its evaluation.
        self._arrived = False
        self._objective = SharedObjective(space, task)
        self._objective.error = task.noise or task.history.noise() or 0.0
        self._solvers: list[RunningSolver] = []
        self._waiting: list[RunningSolver] = []
        self._first_values: list[float] = []
        #: The median of the first values.
        self.typical_value = math.nan
        self._scheduled = {name: self._add(name, plan.solvers[name], s) for name, s in plan.shares.items()}
        for solver in self._scheduled.values() if selection else ():
            solver.virtual_time = 1 / solver.share  # Its first evaluation too must be earned.
        largest = max(self._scheduled.values(), key=lambda solver: solver.share)
        self._opener = self._scheduled.get(allocation.opener, largest)
        opener = plan.solvers[self._opener.name]
        self._spare_solver = opener.replace(centred=False) if hasattr(opener, "centred") else opener
        if isinstance(opener, Quadratic):
            self._spare_solver = Quadratic(centred=False)
        self._leader: RunningSolver | None = self._opener
        #: What goes before all others: the opener, and then the probe.
        self._urgent = self._opener
        self._lead_length, self._least_violation = 0, math.inf
        self._last = self._objective.caller
        # A front has no incumbent to improve, so its solvers only take turns.
        self._scalar = self._objective.problem.objectives == 1
        if not self._scalar:
            self._urgent, self._leader, self._selection = self._objective.caller, None, None

    @property
    def batch_goes_on(self) -> bool:
        """Whether the solver that gave the last point has more in its batch."""
        return self._last.ready and bool(self._last.values)

    def next(self, same_batch: bool = False) -> tuple[Ticket, Floats]:
        """A point of the unit cube. It follows from the values so far, whatever the order they came in."""
        if self._arrived:
            self._receive()
        if self._waiting:
            self._resume_answered()
        if self._selection and self._selection.due and self._urgent is not self._opener:
            self._reallocate(self._selection.shares(self._scheduled))
        while True:
            solver = self._objective.caller = self._last if same_batch else self._due()
            if self._task.workers > 1:
                self._allot(solver)
            if (slot := solver.hand_out()) is not None and solver.points is not None:
                break
        if solver is not self._urgent and solver.share:
            solver.virtual_time += 1 / self._share_of(solver)
        self._last = solver
        if solver.submitting and (submission := solver.next_submission()):
            self._submitted[submission] = solver, None
            return (solver, submission), solver.points[slot]
        solver.unanswered += 1
        if not solver.ready:
            self._waiting.append(solver)
        return (solver, slot), solver.points[slot]

    def tell(self, ticket: Ticket, evaluation: Evaluation) -> None:
        """Give a point its evaluation."""
        solver, slot = ticket
        if isinstance(slot, Submission):
            slot.value = float(self._objective.value_of(evaluation))
            self._submitted[slot], self._arrived = (solver, evaluation), True
            return
        solver.values[slot], solver.answers[slot] = self._objective.value_of(evaluation), evaluation
        solver.unanswered -= 1

    def learn(self, evaluation: Evaluation) -> None:
        """Take in an evaluation that no solver asked for."""
        if self._space.dimension:
            self._objective.history.add(*self._objective.in_unit_cube([evaluation]))

    def close(self) -> None:
        """End the solvers, which are never garbage collected while they wait."""
        for solver in self._solvers:
            solver.close()

    def _receive(self) -> None:
        """Give the submissions their answers, in the order in which they were made."""
        self._arrived = False
        for submission, (solver, evaluation) in [*self._submitted.items()]:
            if evaluation:
                del self._submitted[submission]
                self._credit(solver, [submission.value])
                self._objective.receive(solver, submission, evaluation)

    def _reallocate(self, shares: dict[str, float]) -> None:
        """Change the shares. Each solver stays as many of its own evaluations ahead of its turn as it was."""
        solvers = self._scheduled.values()
        now = min((solver.virtual_time for solver in solvers if solver.ready), default=0)
        for solver in solvers:
            ahead = max(solver.virtual_time - now, 0) * solver.share
            solver.share = shares[solver.name]
            solver.virtual_time = ahead / solver.share
        self.plan = self.plan._replace(shares=shares)

    def _share_of(self, solver: RunningSolver) -> float:
        if self._selection:
            return solver.share
        share = solver.share / (1 + solver.idle / self._half_life)
        if solver is self._leader:
            fading = self._lead_duration / (self._lead_length + 1)
            share += self._lead_share * fading if fading < 1 else self._lead_share
        return share

    def _allot(self, solver: RunningSolver) -> None:
        """Tell a solver how many workers its share comes to."""
        if solver is self._urgent or (solver is self._leader and not solver.share):
            solver.allotted = self._task.workers
        else:
            total = sum(map(self._share_of, self._scheduled.values()))
            solver.allotted = max(1, round(self._task.workers * self._share_of(solver) / total))

    def _resume_answered(self) -> None:
        waiting, self._waiting = self._waiting, []
        for solver in waiting:
            if solver.unanswered:
                self._waiting.append(solver)
            else:
                if self._scalar:
                    self._credit(solver, solver.values)
                self._objective.caller = solver
                if self._task.workers > 1:
                    self._allot(solver)
                solver.resume()

    def _due(self) -> RunningSolver:
        if self._urgent.ready:
            return self._urgent
        if (leader := self._leader) and not leader.share and leader.ready:  # a spare run that has paid off
            return leader
        due, least = None, math.inf
        for solver in self._scheduled.values():
            if solver.virtual_time < least and solver.ready:
                due, least = solver, solver.virtual_time
        # Where every solver waits for a value, further runs of the opener keep the workers busy.
        return due or self._spare()

    def _spare(self) -> RunningSolver:
        for solver in self._solvers:
            if solver.ready and not solver.share:
                return solver
        due = self._add(self._opener.name, self._spare_solver, share=0)
        due.best_known = -math.inf  # It takes no hints, since all would polish the same point.
        return due

    def _add(self, name: str, solver: Optimizer, share: float) -> RunningSolver:
        rng = stream(self._seed, name, len(self._solvers))
        self._solvers.append(RunningSolver(name, lambda: solver.solve(self._objective, rng), share))
        return self._solvers[-1]

    def _credit(self, solver: RunningSolver, values: list[float]) -> None:
        """Update a solver's record, and who leads, from the values of its latest batch."""
        objective, size, count = self._objective, self._dimension, len(values)
        best = values[0] if count == 1 else min(values)
        if not self.precision.exact or len(self._first_values) <= 2 * size:
            self._watch(values)
        if best < objective.history.lowest:
            solver.gain += objective.fun - best
            solver.best_known = min(solver.best_known, best)
            self._update_errors(best)
        elif (nearest := self._history.best) and 0 < 2 * nearest.violation < self._least_violation:
            # Until a point is feasible, it is a gain to halve the least violation.
            solver.gain, self._least_violation = math.inf, nearest.violation
        solver.idle += count
        opening = self._urgent is self._opener
        if solver.gain > objective.least_gain:
            solver.gain = solver.idle = 0
            if solver is not self._leader and not opening:
                self._leader, self._lead_length = solver, 0
                if self._selection:
                    self._selection.hasten()
        # The search of a separable function gains rarely but surely, so it prolongs the opening.
        if solver is self._leader and not (opening and objective.separating):
            self._lead_length += count
            if solver.idle > self._patience:
                self._leader = None
                self.stalls += 1
            if opening and (self._leader is None or self._lead_length > self._opening):
                self._urgent = RunningSolver("probe", self._probe, share=1)
                self._solvers.append(self._urgent)
                # A learned opening is short, so the descent may well go on.
                self.stalls += not self._selection

    def _watch(self, values: Iterable[float]) -> None:
        for value in values:
            self.precision.see(value)
            if len(self._first_values) <= 2 * self._dimension and value < math.inf:
                self._first_values.append(value)
                self.typical_value = median(self._first_values)

    def _update_errors(self, best: float) -> None:
        objective, gap = self._objective, self.typical_value - best
        objective.error = self.precision.error(best)
        objective.relative_error = objective.error / gap if gap > 0 else 0
        # The first values may be outliers, as where atoms coincide, so the best value's size counts too.
        objective.least_gain = max(objective.error, min(SIGNIFICANT_SHARE * gap, 1e-6 * abs(best)))

    def _probe(self) -> None:
        """Measure the noise, ask the selector, and set the shares for the rest of the run."""
        objective, rules, plan = self._objective, self._allocation, self.plan
        if self._task.noise is None and self._task.left > 5 * REPEATS:
            self._measure_noise()
        if self._adviser and self._task.left >= rules.least_to_probe:
            with suppress(TooCostly):
                allowance = rules.probe_share * self._task.left
                plan = self._adviser.advise(
                    objective.batch, self._space.box, derive(self._seed, "probe"), allowance
                )
        noisy = (self.precision.noise or 0) > SIGNIFICANT_SHARE * (self.typical_value - objective.fun)
        if noisy:  # The model would take luck for gains.
            self._selection = None
        if noisy and rules.noise_solver in plan.shares:
            shares = plan.shares | {rules.noise_solver: plan.shares[rules.noise_solver] + rules.noise_share}
            plan = plan._replace(shares={k: round(s / (1 + rules.noise_share), 4) for k, s in shares.items()})
        earlier, self._scheduled = self._scheduled, {}
        for name, share in plan.shares.items():
            goes_on = name in earlier and self.plan.solvers[name] == plan.solvers[name]
            solver = earlier[name] if goes_on else self._add(name, plan.solvers[name], share)
            solver.share, self._scheduled[name] = share, solver
            if not self._selection:
                solver.virtual_time = 0
        self.plan = plan

    def _measure_noise(self) -> None:
        if (best := self._history.best) is None or best.failed:
            return
        if self._history.noise() == 0:
            self.precision.noise = 0.0
            return
        unit, self._urgent.repeating = self._space.to_unit(best.x[None]), best.x
        if self._objective.fun < math.inf:
            self.precision.measure_noise(
                self._history, lambda count: self._objective.batch(unit.repeat(count, 0))
            )
            self._update_errors(self._objective.fun)
        elif best.violation:
            # Solvers see no value at an infeasible point, but the history notices if its repeat differs.
            self._objective.batch(unit)
        self._urgent.repeating = None
