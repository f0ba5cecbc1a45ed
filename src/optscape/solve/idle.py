"""Finds the variables that do nothing, from a probe's evaluations and a few more."""

from collections.abc import Callable

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import History, same_value
from optscape.core.space import Space
from optscape.diagnosis.influence import Influence, OutputInfluence, Verdict
from optscape.diagnosis.record import Record
from optscape.diagnosis.thinning import apart
from optscape.diagnosis.variables import Variable
from optscape.solve.description import describe
from optscape.solve.goal import Goal
from optscape.solve.records import record_of

#: A variable is worth a test if a model gives it less than this share of the effects.
_SUSPICIOUS_SHARE = 0.01


def idle_variables(
    space: Space, history: History, evaluate: Callable[[Floats], float], tests: int
) -> list[int]:
    """Return the variables of which a run's report would say that they have no effect.

    Up to `tests` evaluations move all the suspects at once, each from another known point. `evaluate` adds
    them to the history. If one changes the value, the least suspect quarter is dropped.
    """
    description = describe(space, Goal(space))

    def examined() -> tuple[Record, Influence]:
        record = record_of(description, np.array([each.x for each in history.evaluations]), history.values)
        return record, Influence(record)

    record, influence = examined()
    if not (suspects := _suspects(space, influence.outputs[0])):
        return []
    bases, passed = _bases(record, suspects, tests), 0
    for _ in range(tests):
        x = record.x[row := bases[passed % len(bases)]].copy()
        for k in suspects:
            x[k] = _moved(record.variables[k], x[k], record.positions[bases[0], k] < 0.5, passed)
        if history.find(x) or same_value(evaluate(x), record.y[row, 0]):
            passed += 1
        elif not (suspects := suspects[: -max(1, len(suspects) // 4)]):
            return []
    _, influence = examined()
    return [k for k in sorted(influence.outputs[0].idle) if influence.verdict(k) == Verdict.NO_EFFECT]


def _moved(variable: Variable, value: float, upward: bool, test: int) -> float:
    """A variable's value in a test: each of the other options in turn, or each end of its range."""
    if count := len(variable.options):
        return (value + 1 + test % (count - 1)) % count
    return float(variable.values(np.array(float(upward != test % 2))))


def _suspects(space: Space, influence: OutputInfluence) -> list[int]:
    """The variables that may be idle, the likeliest first. Under noise no test could show it."""
    unproven = [k for k in space.free.tolist() if not influence.changes[k]]
    if not (influence.exact and unproven):
        return []
    shares = influence.model.shares if influence.model else {}
    suspects = [k for k in unproven if k in influence.idle or shares.get(k, 1) < _SUSPICIOUS_SHARE]
    return sorted(suspects, key=lambda k: (k not in influence.idle, shares.get(k, 1)))


def _bases(record: Record, suspects: list[int], count: int) -> list[int]:
    """The best point, where any effect shows most clearly, and others far from it in the other variables."""
    usable = np.flatnonzero(~record.failed)
    others = np.delete(record.positions[usable], suspects, axis=1)
    return usable[apart(others, count, record.y[usable, 0].argmin(keepdims=True))][:count].tolist()
