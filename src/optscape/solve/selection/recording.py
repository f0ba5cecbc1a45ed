"""Records a portfolio's runs on a problem, for a policy to learn from."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.history import Evaluation
from optscape.core.problem import Problem
from optscape.core.seeds import derive, stream
from optscape.core.space import Space
from optscape.optimizers.base import quietly
from optscape.solve.minimization import Minimization
from optscape.solve.selection import forecast, tuning
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.state import RunState
from optscape.solve.strategy import Strategy

#: The median of so many random points sets the scale of a problem's errors.
SAMPLE_SIZE = 101
#: A run ends this near a known optimum, both in absolute terms and as a share of the median's error.
LEAST_ERROR = 1e-8
LEAST_RELATIVE_ERROR = 1e-6
#: The runs that branch from one opening, with the fixed allocation and again with the learned one.
BRANCHES = 2


@dataclass(frozen=True)
class Recording:
    """One run of a portfolio, as a policy saw it."""

    suite: str
    #: It tells the problem from the suite's others.
    problem: str
    dimension: int
    budget: int
    #: Runs with the same seed share their opening, and branch where their constants first matter.
    seed: int
    #: The optimum or NaN, and the median over the box.
    optimum: float
    median: float
    solvers: Array
    #: Whether the learned model chose the shares, and the logarithms of the constants that the run had.
    learned: bool
    constants: Floats
    #: For each evaluation, the index of its solver, or -1.
    sources: Ints
    #: For each new incumbent: its count of evaluations, its value, and how far it lies from the one before.
    times: Ints
    values: Floats
    moves: Floats
    #: The counts at which the run was described, and the features of `RunState` there.
    decisions: Ints
    whole: Floats
    own: Floats
    #: What `recommend`'s probe shows of the problem. The run does not see it.
    profile: Floats


def exploring(policy: Policy, rng: np.random.Generator) -> Iterator[tuple[bool, Floats]]:
    """For each run that branches from one opening, whether it is learned, and its drawn constants."""
    for learned in (False, True) if policy.gains else (False,):
        for _ in range(BRANCHES):
            yield learned, tuning.drawn(policy, learned, rng)


def record(
    portfolio: Strategy,
    problem: Problem,
    budget: int,
    seed: int,
    policy: Policy | None,
    suite: str,
    name: str,
    branches: Callable[[Policy, np.random.Generator], Iterable[tuple[bool, Floats]]] = exploring,
) -> list[Recording]:
    """Run a portfolio several times from one opening, each time with constants drawn around a policy's.

    Parameters
    ----------
    portfolio : Strategy
        Its solvers run. Without a `policy`, its shares and allocation are those that are varied.
    problem : Problem
        A plain box with one objective.
    budget, seed : int
    policy : Policy or None
    suite, name : str
        The problem's suite, and its name there.
    branches : callable
        It gives the runs to make, as `exploring` does.
    """
    space = Space(problem.bounds)
    policy = policy or Policy(shares=portfolio.plan().shares, allocation=portfolio.allocation)
    sample = problem.evaluate(space.from_unit(stream(0, "median").random((SAMPLE_SIZE, space.dimension))))
    median = float(np.median(sample[np.isfinite(sample)])) if np.isfinite(sample).any() else math.nan
    optimum = math.nan if problem.optimum is None else problem.optimum
    target = optimum + min(LEAST_ERROR, LEAST_RELATIVE_ERROR * (median - optimum))
    profile = forecast.probe(problem, space, derive(seed, "probe"))
    rng = stream(seed, "exploration")
    # Users start from a guess of their own as often as from the middle of the box.
    x0 = space.from_unit(rng.random(space.dimension)) if rng.random() < 0.5 else None
    recordings = []
    for learned, constants in branches(policy, rng):
        variant = tuning.with_constants(policy if learned else policy.replace(gains=None), learned, constants)
        with Minimization(space, budget, seed=seed, x0=x0, portfolio=portfolio, selector=variant) as run:
            evaluations = _run_to(target, run, problem)
        setting = suite, name, space.dimension, budget, seed, optimum, median, np.array(policy.solvers)
        progress = _progress(evaluations, policy.solvers, space)
        states = _states(evaluations, RunState(policy.solvers, space, budget))
        recordings.append(Recording(*setting, learned, constants, *progress, *states, profile))
    return recordings


def packed(recordings: Sequence[Recording]) -> dict[str, Array]:
    """Recordings as plain arrays: each field's numbers end to end, and beside them each one's shape."""
    arrays = {}
    for name in (field.name for field in fields(Recording)):
        parts = [np.asarray(getattr(each, name)) for each in recordings]
        joined = np.concatenate([part.ravel() for part in parts])
        arrays[name] = np.char.encode(joined) if joined.dtype.kind == "U" else joined
        arrays[f"{name}_shapes"] = np.array([part.shape for part in parts], dtype=np.int64)
    return arrays


def unpacked(arrays: dict[str, Array]) -> list[Recording]:
    """The recordings that `packed` was given."""
    columns = []
    for name in (field.name for field in fields(Recording)):
        joined, shapes = arrays[name], arrays[f"{name}_shapes"]
        joined = np.char.decode(joined) if joined.dtype.kind == "S" else joined
        parts = zip(np.split(joined, shapes.prod(axis=1).cumsum()[:-1]), shapes, strict=True)
        columns.append([part.reshape(shape) if len(shape) else part.item() for part, shape in parts])
    return [Recording(*row) for row in zip(*columns, strict=True)]


def _run_to(target: float, run: Minimization, problem: Problem) -> list[Evaluation]:
    with quietly():
        while not run.history.lowest <= target and (requests := run.take(1)):
            run.answer(requests[0], float(problem.evaluate_point(requests[0].x)))
            run.commit()
    return run.history.evaluations


def _progress(
    evaluations: list[Evaluation], solvers: list[str], space: Space
) -> tuple[Ints, Ints, Floats, Floats]:
    indices = {name: index for index, name in enumerate(solvers)}
    sources = np.array([indices.get(each.source, -1) for each in evaluations], dtype=np.int8)
    values = np.array([math.inf, *(each.y if math.isfinite(each.y) else math.inf for each in evaluations)])
    [rows] = np.nonzero(values[1:] < np.minimum.accumulate(values)[:-1])
    unit = space.to_unit(np.reshape([evaluations[row].x for row in rows], (-1, len(space.bounds))))
    moves = np.abs(np.diff(unit, axis=0, prepend=unit[:1])).max(axis=1)
    return sources, rows + 1, values[rows + 1], moves


def _states(evaluations: list[Evaluation], state: RunState) -> tuple[Ints, Floats, Floats]:
    states = []
    while state.count < len(evaluations):
        state.add(evaluations[state.count : state.due])
        states.append((state.count, *state.features()))
    counts, whole, own = zip(*states, strict=True)
    return np.array(counts), np.array(whole, dtype=np.float32), np.array(own, dtype=np.float32)
