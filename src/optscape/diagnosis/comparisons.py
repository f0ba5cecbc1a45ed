"""What is certain without a model, from evaluations that differ in one variable or that gave equal values.

None of it holds under noise, so `is_exact` comes first.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints
from optscape.diagnosis.matches import Groups
from optscape.diagnosis.record import Record

#: A function that takes few values may repeat one by chance, so it needs this many repeats.
_COARSE_REPEATS = 4
#: A value with no more significant digits than this may well occur twice by chance, or as a default.
_FEW_DIGITS = 4
#: A change of a variable counts from this share of its range, and all of them must cover the second share.
_LEAST_MOVE = 0.1
_LEAST_COVERED = 0.4
#: A variable that only counts near the optimum shows at the places with this share of the best values.
_GOOD_SHARE = 0.5


class Idleness(NamedTuple):
    """The places at which a variable was changed, alone or with other idle ones, and the value was not."""

    places: int
    #: The least and the greatest value that the variable took there.
    low: float
    high: float
    #: Whether that is a wide part of its range, or all its options, with every option of the other choices.
    wide: bool
    #: Whether, besides, the places include a good point, and differ in the value and in every variable that
    #: is not idle. One place is not enough: x·y does not change with x where y is 0.
    thorough: bool


def is_noisy(record: Record, values: Floats) -> bool:
    """Whether some point gave two different values."""
    return bool(record.matches.groups(~record.failed).changes(values).any())


def is_exact(record: Record, values: Floats) -> bool:
    """Whether the evaluations show that a point always gives the same value."""
    usable, distinct = ~record.failed, np.unique(values[~record.failed])
    if is_noisy(record, values):
        return False
    # Noise in proportion to the value vanishes at 0.
    repeats = record.matches.groups(usable & (values != 0))
    coarse = all(map(_is_short, distinct[:: len(distinct) // 50 + 1]))
    if len(repeats.rows) - len(repeats.starts) >= (_COARSE_REPEATS if coarse else 1):
        return True
    # Two different points that share a long value prove it too, unless that is a default for many.
    shared = [value for value in values[Groups.by(values, usable).firsts[:1000]] if not _is_short(value)]
    return len(shared) > 1


def largest_change(record: Record, values: Floats, variable: int) -> float:
    """The largest difference between the values of evaluations that differ in this variable alone."""
    return float(record.matches.groups(~record.failed, [variable]).changes(values).max(initial=0))


def idle(record: Record, values: Floats, candidates: Collection[int]) -> dict[int, Idleness]:
    """Find candidates that together never change the value: points that agree in the others agree in it."""
    usable, found = ~record.failed, list[int]()
    ties = Groups.by(values, usable)
    tied_moves = {each: _moved_far(record, ties, each).sum() for each in candidates}
    for variable in sorted(candidates, key=lambda each: -tied_moves[each]):
        if (
            tied_moves[variable]
            and not record.matches.groups(usable, [*found, variable]).changes(values).any()
        ):
            found.append(variable)
    groups, varied = record.matches.groups(usable, found), np.ptp(record.positions[usable], axis=0) > 0
    # Each distinct value counts once, since a run repeats its best one many times.
    good = np.quantile(np.unique(values[usable]), _GOOD_SHARE)
    fars = {variable: far for variable in found if (far := _moved_far(record, groups, variable)).any()}

    def covers(variable: int, rows: Ints, share: float) -> bool:
        positions, options = record.positions[rows, variable], record.variables[variable].options
        return bool(len(np.unique(positions)) == len(options) if options else np.ptp(positions) >= share)

    rows = {variable: groups.members(far) for variable, far in fars.items()}
    covered = [variable for variable in fars if covers(variable, rows[variable], _LEAST_COVERED)]
    others = [each for each in np.flatnonzero(varied).tolist() if each not in covered]

    def idleness(variable: int) -> Idleness:
        own, levels = rows[variable], np.unique(values[groups.firsts[fars[variable]]])
        lacking = [each for each in others if not covers(each, own, _LEAST_MOVE)]
        wide = variable in covered and not any(record.variables[each].options for each in lacking)
        thorough = wide and not lacking and len(levels) > 1 and levels[0] <= good
        x = record.x[own, variable]
        return Idleness(int(fars[variable].sum()), x.min(), x.max(), wide, bool(thorough))

    return {variable: idleness(variable) for variable in fars}


def _moved_far(record: Record, groups: Groups, variable: int) -> Bools:
    least = 1e-9 if record.variables[variable].options else _LEAST_MOVE
    return groups.spans(record.positions[:, variable]) >= least


def _is_short(value: float) -> bool:
    return float(f"{value:.{_FEW_DIGITS}g}") == value
