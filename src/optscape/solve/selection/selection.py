"""A policy at work in one run."""

from collections.abc import Collection

from optscape.core.space import Space
from optscape.solve.selection.gains import rates
from optscape.solve.selection.network import Network
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.state import RunState
from optscape.solve.task import Task


class Selection:
    """Divides the budget again and again, by what the run so far says of each solver's remaining gain."""

    def __init__(self, policy: Policy, gains: Network, space: Space, task: Task) -> None:
        self._solvers, self._hedge, self._gains = policy.solvers, policy.hedge, gains
        self._history, self._state = task.history, RunState(policy.solvers, space, task.budget)
        self._next_decision = 0
        #: The evaluations of the opener before the first decision, for each variable.
        self.opening = policy.hedge.opening

    @property
    def due(self) -> bool:
        """Whether it is time for a decision."""
        return len(self._history.evaluations) >= self._next_decision

    def hasten(self) -> None:
        """Make a decision due at once, as when another solver has taken the lead."""
        self._next_decision = 0

    def shares(self, running: Collection[str]) -> dict[str, float]:
        """The shares of the `running` solvers until the next decision."""
        state, evaluations = self._state, self._history.evaluations
        while state.count < len(evaluations):
            state.add(evaluations[state.count : state.due])
        self._next_decision = state.due
        predicted = dict(zip(self._solvers, rates(self._gains, state).tolist(), strict=True))
        return self._hedge.shares({name: predicted[name] for name in running})
