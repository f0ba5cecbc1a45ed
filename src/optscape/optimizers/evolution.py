"""The compiled core of differential evolution.

The algorithm is one kernel, `_advance`, which takes the value of a trial and produces the next trial. A
compiled loop drives it on a compiled problem, and a Python loop on any other, with equal results.
"""

from collections.abc import Iterator
from typing import Any, Protocol, runtime_checkable

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.compiled import kernel
from optscape.optimizers.base import Iterations
from optscape.optimizers.objective import Objective, Stop

# The codes of a mutation's base vector, since compiled code cannot hold the strategy's name.
RAND, BEST, RAND_TO_BEST = range(3)
BASES = {"rand": RAND, "best": BEST, "rand-to-best": RAND_TO_BEST}

STATE = np.dtype(
    [
        ("base", np.int64),
        ("differences", np.int64),
        ("dithered", np.bool_),
        ("exponential", np.bool_),
        ("f", np.float64),
        ("cr", np.float64),
        ("tolerance", np.float64),
        ("counter", np.uint64),  # the position in the random stream
        ("iteration", np.int64),
        ("member", np.int64),  # the parent of the pending trial
        ("best", np.int64),
    ],
    align=True,
)

#: The state of a run, as the arguments of `_advance` after its first.
Arrays = tuple[Array, ...]

#: The coordinates that compiled code evaluates between returns to Python. They fit the L2 cache.
BLOCK_COORDINATES = 2**16

# These kernels allocate nothing, and counting references to their arrays would take a third of their time.
INLINED = {"_nrt": False, "forceinline": True, "no_cfunc_wrapper": True}


@runtime_checkable
class CompiledProblem(Protocol):
    """A problem that compiled code can evaluate, through a ctypes pointer to a C function."""

    #: void function(const double *x, int64_t points, const void *constants, double *y)
    function: Any
    constants: Array


def evolve(
    objective: Objective, rng: np.random.Generator, strategy: str, f: float, cr: float, size: int, tol: float
) -> Iterator[Iterations]:
    """Yield the points and values of one run of DE with `size` members, in blocks of whole iterations.

    The run ends when the relative spread of the population's values is within `tol`.
    """
    base, differences, crossover = strategy.split("/")
    dithered = differences == "rand"
    mutation = (BASES[base], 1 if dithered else int(differences), dithered, crossover == "exp")
    state = np.array([(*mutation, f, cr, tol, rng.integers(2**63), 0, 0, 0)], dtype=STATE)
    members = np.minimum(objective.from_unit(rng.random((size, objective.dimension))), objective.upper)
    box = np.array([objective.lower, objective.upper])
    arrays = state, members, np.full(size, np.inf), np.arange(size - 1), box, members[0].copy()
    if isinstance(objective.problem, CompiledProblem):
        return _compiled_loop(objective, objective.problem, arrays)
    return _python_loop(objective, arrays)


def _python_loop(objective: Objective, arrays: Arrays) -> Iterator[Iterations]:
    shape, trial, converged = arrays[1].shape, arrays[-1], False
    while not converged:
        x, y = np.empty(shape), np.empty(shape[0])
        for member in range(len(y)):
            x[member] = trial
            y[member] = value = objective(trial)
            converged = _advance(value, *arrays)
        yield x[None], y[None]


def _compiled_loop(objective: Objective, problem: CompiledProblem, arrays: Arrays) -> Iterator[Iterations]:
    (size, dimension), converged = arrays[1].shape, False
    while not converged:
        if not objective.remaining:
            raise Stop
        capacity = min(max(1, BLOCK_COORDINATES // (size * dimension)) * size, objective.remaining)
        x, y = np.empty((capacity, dimension)), np.empty(capacity)
        goal = (objective.optimum, float(objective.target))
        spent, converged = _fill_block(problem.function, problem.constants, *goal, x, y, arrays)
        objective.record(x[:spent], y[:spent])
        if complete := spent - spent % size:
            yield x[:complete].reshape(-1, size, dimension), y[:complete].reshape(-1, size)


@kernel(_nrt=False)
def _fill_block(
    function: Any, constants: Array, optimum: float, target: float, x: Floats, y: Floats, arrays: Arrays
) -> tuple[int, bool]:
    """Fill x and y with trials, up to the target or convergence. Return (trials, converged)."""
    trial = arrays[-1]
    for k in range(len(y)):
        function(trial.ctypes, 1, constants.ctypes, y[k:].ctypes)
        if not np.isfinite(y[k]):
            y[k] = np.inf
        for j in range(len(trial)):
            x[k, j] = trial[j]
        converged = _advance(y[k], *arrays)
        if converged or y[k] - optimum <= target:
            return k + 1, converged
    return len(y), False


@kernel(**INLINED)
def _advance(
    value: float, states: Array, members: Floats, values: Floats, others: Ints, box: Floats, trial: Floats
) -> bool:
    """Take the value of `trial`, and overwrite it with the next trial. Return whether DE has converged."""
    state = states[0]
    size, dimension = members.shape
    member = state["member"]
    if value < values[member]:
        values[member] = value
        for j in range(dimension):
            members[member, j] = trial[j]
        if value < values[state["best"]]:
            state["best"] = member

    converged = False
    member += 1
    if member == size:
        member = 0
        state["iteration"] += 1
        best = worst = values[state["best"]]
        for i in range(size):
            worst = max(worst, values[i])
        converged = worst - best <= state["tolerance"] * abs(best)
    state["member"] = member

    if state["iteration"] == 0:
        for j in range(dimension):
            trial[j] = members[member, j]
    else:
        _mutate(state, members, others, trial)
        _cross(state, members, box, trial)
    return converged


@kernel(**INLINED, no_cpython_wrapper=True)
def _mutate(state: Any, members: Floats, others: Ints, trial: Floats) -> None:
    """Overwrite `trial` with the mutant: a base vector plus scaled differences of random members."""
    f = _uniform(state) if state["dithered"] else state["f"]
    picked = 0
    start = toward = state["best"]
    if state["base"] == RAND:
        start = toward = _pick(state, others, 0)
        picked = 1
    elif state["base"] == RAND_TO_BEST:
        start = state["member"]
    a, b = _pick(state, others, picked), _pick(state, others, picked + 1)
    for j in range(len(trial)):
        trial[j] = members[start, j] + f * (
            members[toward, j] - members[start, j] + (members[a, j] - members[b, j])
        )
    for _ in range(1, state["differences"]):
        picked += 2
        a, b = _pick(state, others, picked), _pick(state, others, picked + 1)
        for j in range(len(trial)):
            trial[j] += f * (members[a, j] - members[b, j])


@kernel(**INLINED, no_cpython_wrapper=True)
def _cross(state: Any, members: Floats, box: Floats, trial: Floats) -> None:
    """Cross the mutant in `trial` with its parent, and clip it to the box.

    A contiguous run of the mutant's coordinates, at least one, is always kept. Binomial crossover keeps each
    of the others at random.
    """
    dimension, member = len(trial), state["member"]
    first, length, rate = int(_uniform(state) * dimension), 1, state["cr"]
    if state["exponential"]:
        while length < dimension and _uniform(state) < rate:
            length += 1
        rate = 0.0
    counter = state["counter"]
    state["counter"] += np.uint64(dimension)
    for j in range(dimension):
        in_run = ((j >= first) & (j < first + length)) | (j < first + length - dimension)
        mutant, parent = min(max(trial[j], box[0, j]), box[1, j]), members[member, j]
        trial[j] = mutant if in_run | (_uniform_at(counter + np.uint64(j)) < rate) else parent


@kernel(**INLINED, no_cpython_wrapper=True)
def _pick(state: Any, others: Ints, picked: int) -> int:
    """Draw a member other than the parent and the `picked` earlier ones, by one Fisher-Yates step."""
    k = picked + int(_uniform(state) * (len(others) - picked))
    others[picked], others[k] = others[k], others[picked]
    return others[picked] + (others[picked] >= state["member"])


@kernel(**INLINED, no_cpython_wrapper=True)
def _uniform(state: Any) -> float:
    counter = state["counter"]
    state["counter"] = counter + np.uint64(1)
    return _uniform_at(counter)


@kernel(**INLINED, no_cpython_wrapper=True)
def _uniform_at(counter: np.uint64) -> float:
    """Return SplitMix64's number in [0, 1) at this position. It has no state, so loops over it vectorise."""
    z = counter * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((z ^ (z >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53
