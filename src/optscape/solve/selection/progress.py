"""Scores recorded runs: the targets that each reached, and which solver earned them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from optscape.core.arrays import Floats, Ints

if TYPE_CHECKING:
    from optscape.solve.selection.recording import Recording

#: The logarithms of the easiest and the hardest target: as shares of the median's error, and COCO's.
RELATIVE_TARGETS = (-0.5, -6)
ABSOLUTE_TARGETS = (2, -8)
#: A target that is missed costs so many budgets.
MISS = 10
#: An incumbent that moves this far in some variable of the unit cube lies in a new basin.
NEW_BASIN = 0.05
#: The solver that found a basin also earns the others' gains there, until the run has grown by this factor.
FOLLOW_UP = 1.3
#: Once others have gained this share of the targets, a solver's later work says little of an earlier state.
OVERTAKEN = 0.05
#: A run has its answer once it is within this share of the targets of its last incumbent.
LAST_PROGRESS = 0.01


def progress_of(recordings: Sequence["Recording"]) -> list[Floats]:
    """For each run, the share of the targets that each of its incumbents reaches.

    Targets lie evenly on a log scale. Where the optimum is unknown, it is taken to be as far below the best
    run's value as that is below the second best, so that a record that stands alone is no great success.
    """
    finals: dict[tuple[str, str], list[float]] = defaultdict(list)
    for each in recordings:
        finals[each.suite, each.problem].append(each.values.min(initial=math.inf))
    shares = []
    for each in recordings:
        best, second, *_ = sorted(finals[each.suite, each.problem])
        if math.isnan(each.optimum):
            optimum = 2 * best - second if second < math.inf else best
        else:
            optimum = min(each.optimum, best)
        errors, scale = each.values - optimum, each.median - optimum
        share = _reached(errors / (scale if scale > 0 else 1), *RELATIVE_TARGETS)
        shares.append(
            share if math.isnan(each.optimum) else (share + _reached(errors, *ABSOLUTE_TARGETS)) / 2
        )
    return shares


def log_evaluations(run: "Recording", progress: Floats) -> float:
    """The mean over the targets of the logarithm of the evaluations that the run needed."""
    gains = np.diff(progress, prepend=0)
    return float(gains @ np.log(run.times) + (1 - gains.sum()) * math.log(MISS * run.budget))


def shares_up_to_answer(run: "Recording", progress: Floats) -> Floats:
    """Each solver's share of the evaluations that the run made until it had its answer."""
    answer = run.times[(progress >= progress[-1] - LAST_PROGRESS).argmax()] if len(progress) else 0
    counts = np.bincount(run.sources[:answer] + 1, minlength=len(run.solvers) + 1)[1:] + 1e-3
    return counts / counts.sum()


def later_gains(run: "Recording", progress: Floats, stretches: Ints) -> tuple[Floats, Floats]:
    """What each solver gained and spent after each decision, both (decisions - 1, solvers, stretches - 1).

    `stretches` divides a solver's further evaluations for each variable. Both sums are discounted by the
    others' gains since the decision. Evaluations count as a share of the run so far.
    """
    solvers, decisions = len(run.solvers), run.decisions
    spent, earned = np.zeros((2, len(decisions), solvers + 1))
    np.add.at(spent, (np.searchsorted(decisions, np.arange(len(run.sources)), "right"), run.sources), 1)
    gains, steps = np.diff(progress, prepend=progress[:1]), np.searchsorted(decisions, run.times)
    improvers, finds = run.sources[run.times - 1], _finds(run)
    np.add.at(earned, (steps, improvers), gains)
    followed = (improvers[finds] != improvers) & (
        run.times < FOLLOW_UP * run.times[finds] + 10 * run.dimension
    )
    everyone = earned.sum(axis=1, keepdims=True)
    np.add.at(earned, (steps[finds][followed], improvers[finds][followed]), gains[followed])
    others = np.maximum(everyone - earned, 0)[1:, :solvers]
    spent, earned, counts = spent[1:, :solvers], earned[1:, :solvers], decisions[:-1, None, None]

    def since(amounts: Floats) -> Floats:
        """The amounts from each decision to the middle of each later step, (decisions, steps, solvers)."""
        total = amounts.cumsum(axis=0)
        return (total - amounts / 2)[None] - (total - amounts)[:, None]

    later = np.triu(np.ones((len(spent), len(spent))))[..., None]
    discounts = later * np.exp(-np.maximum(since(others), 0) / OVERTAKEN)
    stretch = np.searchsorted(stretches[1:], since(spent) / run.dimension, "right")
    parts = discounts[..., None] * (stretch[..., None] == np.arange(len(stretches) - 1))
    return np.einsum("dtsk,ts->dsk", parts, earned), np.einsum("dtsk,ts->dsk", parts, spent) / counts


def _finds(run: "Recording") -> Ints:
    """For each incumbent, the index of the one that first lay in its basin."""
    return np.maximum.accumulate(np.where(run.moves > NEW_BASIN, np.arange(len(run.moves)), 0))


def _reached(errors: Floats, easiest: float, hardest: float) -> Floats:
    return ((easiest - np.log10(np.maximum(errors, 1e-300))) / (easiest - hardest)).clip(0, 1)
