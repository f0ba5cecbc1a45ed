"""Forecasts, from a small probe, how a run will divide its budget."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.core.space import Space
from optscape.probes.lines import Lines
from optscape.representations.profiles import Profiles
from optscape.solve.selection.network import Network

PROBE = Lines(lines=6)


def probe(problem: Problem, space: Space, seed: int) -> Floats:
    """Probe a problem, and give its `profile`."""

    def evaluate(unit: Floats) -> Floats:
        values = problem.evaluate(space.from_unit(unit))
        return np.where(np.isfinite(values), values, np.inf)

    *_, (unit, values) = PROBE.blocks(evaluate, space.dimension, seed)
    return profile(unit, values)


def profile(unit: Floats, values: Floats) -> Floats:
    """The mean and the deviation, over the lines of `PROBE`, of the finite differences along each."""
    dimension = unit.shape[1]
    batch = Batch.of_unit_points(
        unit, values, np.tile([0.0, 1.0], (dimension, 1)), Case(1, dimension, 1, 0, 0)
    )
    lines = Profiles().transform(batch)[0, -PROBE.lines :, 1:]
    return np.concatenate([lines.mean(axis=0), lines.std(axis=0)])


def inputs(profile: Floats, dimension: int, budget: int) -> Floats:
    """The forecast's row for a problem. It was trained on 20 to 1,000 evaluations for each variable."""
    return np.append(
        profile, [math.log(min(dimension, 40)), math.log(min(max(budget / dimension, 20), 1000))]
    )


def shares(forecast: Network, rows: Floats) -> Floats:
    """Each solver's expected share of the evaluations up to the run's answer, (rows, solvers)."""
    logits = forecast(rows)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def lead(shares: Floats) -> Floats:
    """The log odds of each row's largest share."""
    largest = shares.max(axis=1).clip(1e-6, 1 - 1e-6)
    return np.log(largest / (1 - largest))


def confidence(shares: Floats, calibration: tuple[float, float]) -> Floats:
    """The chance that the solver with the largest forecast share does get the most evaluations."""
    slope, offset = calibration
    return 1 / (1 + np.exp(-(slope * lead(shares) + offset)))
