"""The sequential selector, which reads a probe block by block, stops early and answers with a schedule.

After each block it holds a *belief*: a probability for each of 2 × functions hypotheses. The first half says
that the problem is one of the training functions, and comes from `set_network`. The second says that it only
resembles one, and comes from `analogy`. The *novelty* is the total probability of the second half. The
selector picks the schedule with the least expected cost under the belief.

In the stored state, `reach` is the kernel width, `caution` is the network's temperature with the least
novelty, and `rule` and `rule_if_new` are the stopping rules of the two halves. Shapes use N rows, T blocks
and F features. docs/sequential.md describes the method.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated, Self

import numpy as np
from pydantic import Field, PositiveInt, model_validator

from optscape.core.arrays import Bools, Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries, slices
from optscape.core.model import Model
from optscape.models import analogy, set_network, stopping
from optscape.models.recognition import softmax
from optscape.models.schedules import ScheduleCosts, Schedules, nearest_dimension, with_reserve
from optscape.training.settings import Training

# Candidates for the kernel width of `analogy`. The most cautious comes first, and so wins a tie.
_KERNEL_WIDTHS = (0.6, 0.4, 0.25, 0.15)
# Candidates for the network's softmax temperature and the least novelty, in the same order.
_CALIBRATIONS = tuple(product((1.4, 1.2, 1.0), (3e-4, 3e-5, 3e-6)))
# The kernel width is cross-validated over the functions in at most this many folds.
_INNER_FOLDS = 24
# The ridge regression is fitted on at most this many rows of each problem.
_ROWS_PER_PROBLEM = 40
# The candidate schedules are pruned on this many beliefs per dimension.
_PRUNING_BELIEFS = 600


@dataclass(frozen=True)
class _Rows:
    """The rows' blocks (N, T, F), with their indices into the axes of a `ScheduleCosts`."""

    blocks: Floats
    dimension: Ints
    function: Ints
    problem_index: Ints

    def __getitem__(self, rows: Bools | Ints) -> "_Rows":
        return _Rows(self.blocks[rows], self.dimension[rows], self.function[rows], self.problem_index[rows])


class Sequential(Model, Training):
    """A selector that stops probing when the next block is not worth its cost.

    Its network is trained only if some validation rows come from training functions. Otherwise every problem
    is expected to be new, and resemblance alone decides. It also has all the settings of
    `optscape.training.settings.Training`.

    Parameters
    ----------
    width : int
        The width of the network's layers.
    geometric : bool
        Whether to minimise the geometric mean of the costs, which forgives a rare failure, and not their
        arithmetic mean.
    reserve : float
        The share of each schedule that is divided evenly among all K solvers. It covers a solver that
        succeeds where it never did in training, and a mistaken choice: no relERT exceeds K / `reserve`.
    """

    reads = ("blocks",)

    width: PositiveInt = 96
    geometric: bool = False
    reserve: Annotated[float, Field(ge=0, lt=1)] = 0.0

    def schedules(self) -> bool:
        return True

    def never_stopping(self, state: State) -> State:
        # Under this rule, one more block is always worth its cost.
        return state | dict.fromkeys(("rule", "rule_if_new"), np.array([1e30, 0]))

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        train, validation = self._bounded(train), self._bounded(validation)
        costs, rng = Costs.joined(train.costs, validation.costs), np.random.default_rng(seed)
        table = ScheduleCosts(costs, self.geometric)
        spent = train.inputs[np.arange(1)][0, :, 0]

        def rows_of(part: Examples, rows: Ints) -> _Rows:
            problems = costs.problem_index[rows if part is train else len(train) + rows]
            dimension, function = table.grid_indices(part.costs)
            return _Rows(part.inputs[rows][..., 1:], dimension[rows], function[rows], problems)

        samples = [rows_of(part, _subsample(part.costs.problem_index, rng)) for part in (train, validation)]
        sample = _Rows(*map(np.concatenate, zip(*(vars(part).values() for part in samples), strict=True)))
        state: State = {"spent": spent} | _tables(table)
        _fit_resemblance(state, sample, table, rng)
        known = np.isin(validation.costs.problems["function"], train.costs.problems["function"])
        if (held_out := np.flatnonzero(known[validation.costs.problem_index])).size:
            # The calibration and the stopping rule are judged by the validation rows' own costs.
            problems = validation.costs.problem_index[held_out]
            judged = replace(rows_of(validation, held_out), problem_index=problems)
            learned = rows_of(train, np.arange(len(train)))
            self._fit_network(state, learned, judged, table, validation.costs, seed)
        return state

    def for_validation(self, state: State, train: Examples, seed: int) -> State:
        if "usual" in state:  # The network was trained, so the validation functions are training functions.
            return state
        table = ScheduleCosts(self._bounded(train).costs, self.geometric)
        rows = _subsample(train.costs.problem_index, np.random.default_rng(seed))
        summaries = analogy.running_means(train.inputs[rows][..., 1:])
        statistics = analogy.RidgeStatistics.of(summaries, train.costs.problem_index[rows], table)
        schedules = _schedules(state)
        costs = np.hstack([table.on_known(schedules), table.on_similar(schedules)])
        return state | statistics.fit(np.ones(len(table.functions), bool)) | _tables(table) | {"costs": costs}

    def predict(self, state: State, queries: Queries) -> Decision:
        """Decide at the first block where the stopping rule holds, or else at the last block given."""
        chosen, last = np.empty((2, len(queries)), dtype=int)
        confidence, stop = np.empty(len(queries)), np.empty(len(queries), dtype=bool)
        for dimension, members in _by_dimension(nearest_dimension(queries.dimensions, state["dimensions"])):
            blocks = queries.inputs[members][:, : len(state["spent"]), 1:]
            spent, rows = state["spent"][: blocks.shape[1]], np.arange(len(members))
            belief, novelty = _belief(state, *_evidence(state, blocks, dimension))
            forecast = _forecast(belief, state["costs"][dimension], state["prices"][dimension])
            rate = novelty * stopping.gain_rate(state["rule_if_new"], spent)
            stops = stopping.stops(forecast, rate + (1 - novelty) * stopping.gain_rate(state["rule"], spent))
            last[members] = stopping.last_block(stops)
            stop[members] = stops.any(axis=1) | (len(spent) == len(state["spent"]))
            chosen[members] = forecast.schedule[rows, last[members]]
            good = state["good"][dimension].T[state["options"][chosen[members], 0]]
            confidence[members] = (belief[rows, last[members]] * good).sum(axis=1).clip(0, 1)
        options, shares = state["options"][chosen], state["shares"][chosen]
        if self.reserve:
            options, shares = with_reserve(options, shares, self.reserve, state["good"].shape[2])
        return Decision(options, shares, confidence, stop, state["spent"][last].astype(np.int64))

    @model_validator(mode="after")
    def _hedges_anyway(self) -> Self:
        if self.hedge:
            raise InputError("hedge=true is for models that choose one solver; this one always hedges")
        return self

    def _bounded(self, examples: Examples) -> Examples:
        """Lower the penalty to the most that a schedule with the reserve can cost."""
        costs = examples.costs
        if not self.reserve:
            return examples
        ceiling = min(costs.ceiling, costs.values.shape[1] / self.reserve)
        return replace(examples, costs=replace(costs, values=costs.values.clip(max=ceiling), ceiling=ceiling))

    def _fit_network(
        self, state: State, train: _Rows, held_out: _Rows, table: ScheduleCosts, actual: Costs, seed: int
    ) -> None:
        """Add the network to `state`, with the calibration and stopping rule that validate best."""

        def labelled(rows: _Rows) -> set_network.LabelledBlocks:
            return rows.blocks, table.dimensions[rows.dimension], rows.function

        count = len(table.functions)
        state |= set_network.fit(labelled(train), labelled(held_out), count, self.width, self, seed)
        groups = list(_by_dimension(held_out.dimension))
        parts = [_evidence(state, held_out.blocks[members], dimension) for dimension, members in groups]
        held_out = held_out[np.concatenate([members for _, members in groups])]
        evidence = [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]

        def belief(calibration: tuple[float, float]) -> Floats:
            return _belief(state | {"caution": np.array(calibration)}, *evidence)[0]

        schedules = _schedules(state) + table.fine_schedules()
        costs = np.hstack([table.on_known(schedules), table.on_similar(schedules)])
        extremes = np.hstack([belief(_CALIBRATIONS[0]), belief(_CALIBRATIONS[-1])])
        useful = _prune(extremes, held_out.dimension, costs, np.random.default_rng(seed))
        useful = np.union1d(useful, np.arange(len(state["options"])))
        state |= vars(schedules[useful]) | {"costs": costs[:, :, useful]}
        beliefs, judge = map(belief, _CALIBRATIONS), replace(table, costs=actual)
        best, rule = _fit_stopping(state, held_out, judge, state["costs"], beliefs)
        state |= {"caution": np.array(_CALIBRATIONS[best]), "rule": rule}


def _fit_resemblance(state: State, rows: _Rows, table: ScheduleCosts, rng: np.random.Generator) -> None:
    """Add the ridge regression to `state`, with the schedules that are worth keeping.

    The kernel width and the stopping rule are chosen by leaving out each function in turn.
    """
    summaries, count = analogy.running_means(rows.blocks), len(table.functions)
    statistics = analogy.RidgeStatistics.of(summaries, rows.problem_index, table)
    state |= statistics.fit(np.ones(count, dtype=bool))
    distances = np.full((*summaries.shape[:2], count), np.inf, dtype=np.float32)
    for fold in range(min(count, _INNER_FOLDS)):
        kept = (np.arange(count) % _INNER_FOLDS != fold) | (count == 1)
        inner, held_out = statistics.fit(kept), np.flatnonzero(rows.function % _INNER_FOLDS == fold)
        for dimension, members in _by_dimension(rows.dimension[held_out]):
            cells = np.ix_(held_out[members], np.arange(summaries.shape[1]), np.flatnonzero(kept))
            distances[cells] = analogy.distances(inner, summaries[held_out[members]], dimension)
    beliefs = [analogy.probabilities(distances, width) for width in _KERNEL_WIDTHS]
    coarse = table.coarse_schedules()
    costs = table.on_similar(coarse)
    useful = _prune(np.hstack(beliefs), rows.dimension, costs, rng)
    schedules, costs = coarse[useful], costs[:, :, useful]
    state |= vars(schedules) | {"costs": np.hstack([table.on_known(schedules), costs])}
    best, rule = _fit_stopping(state, rows, table, costs, beliefs)
    state |= {"reach": np.array(_KERNEL_WIDTHS[best]), "rule": rule, "rule_if_new": rule}


def _schedules(state: State) -> Schedules:
    return Schedules(state["options"], state["shares"])


def _tables(table: ScheduleCosts) -> State:
    """Return what the model keeps of the performance table, besides the costs of its schedules."""
    assert table.costs.prices is not None
    prices = table.on_grid(table.costs.prices)
    return {"dimensions": table.dimensions, "good": table.good(), "prices": np.hstack([prices, prices])}


def _evidence(state: State, blocks: Floats, dimension: int) -> tuple[Floats, Floats, Floats]:
    """Return, after each block, the probabilities from `analogy`, the network's logits and the novelty."""
    distances = analogy.distances(state, analogy.running_means(blocks), dimension)
    resemblance = analogy.probabilities(distances, float(state["reach"]))
    if "usual" not in state:
        return resemblance, np.zeros_like(resemblance), np.ones(blocks.shape[:2], dtype=np.float32)
    dimensions = np.full(len(blocks), state["dimensions"][dimension])
    return resemblance, *set_network.predict(state, blocks, dimensions)


def _belief(state: State, resemblance: Floats, logits: Floats, novelty: Floats) -> tuple[Floats, Floats]:
    """Combine the evidence into the belief (N, T, 2 × functions), and return it with the novelty."""
    temperature, min_novelty = state.get("caution", (1, 1))
    novelty = np.maximum(novelty, min_novelty)
    halves = (1 - novelty[..., None]) * softmax(logits / temperature), novelty[..., None] * resemblance
    # The floor keeps out denormal numbers, which a CPU multiplies many times more slowly.
    return np.concatenate(halves, axis=2).clip(1e-20).astype(np.float32), novelty


def _forecast(belief: Floats, costs: Floats, prices: Floats) -> stopping.Forecast:
    """Find the schedule with the least expected cost under each belief."""
    expected, shape = belief.reshape(-1, belief.shape[2]) @ costs, belief.shape[:2]
    best = expected.argmin(axis=1)
    regret = expected[np.arange(len(best)), best] - 1
    return stopping.Forecast(best.reshape(shape), regret.reshape(shape), belief @ prices)


def _fit_stopping(
    state: State, rows: _Rows, table: ScheduleCosts, costs: Floats, beliefs: Iterable[Floats]
) -> tuple[int, Floats]:
    """Return the index of the belief under which these rows cost least, and its best stopping rule.

    `costs` are the expected costs of the schedules in `state`, under each hypothesis that the beliefs cover.
    """
    actual, problem, shape = table.costs, rows.problem_index[:, None], rows.blocks.shape[:2]
    assert actual.prices is not None
    solving = _schedules(state).costs(actual.values, actual.ceiling)
    probing = actual.prices[problem] * state["spent"]
    prices, tried = state["prices"][:, -costs.shape[1] :], []
    for belief in beliefs:
        forecast = stopping.Forecast(np.empty(shape, int), *np.empty((2, *shape), np.float32))
        for d, members in _by_dimension(rows.dimension):
            for whole, part in zip(forecast, _forecast(belief[members], costs[d], prices[d]), strict=True):
                whole[members] = part
        totals = table.loss(solving[problem, forecast.schedule] + probing)
        tried.append(stopping.learn(forecast, state["spent"], totals))
    means, rules = zip(*tried, strict=True)
    return int(np.argmin(means)), rules[np.argmin(means)]


def _prune(beliefs: Floats, dimensions: Ints, costs: Floats, rng: np.random.Generator) -> Ints:
    """Return the indices of the schedules that are best under some belief. Fewer make deciding faster."""
    best = []
    for dimension, expected in enumerate(costs):
        members = beliefs[dimensions == dimension].reshape(-1, beliefs.shape[2])
        sampled = members[rng.permutation(len(members))[:_PRUNING_BELIEFS]]
        best += [(sampled @ expected).argmin(axis=1), expected.argmin(axis=1)]
    return np.unique(np.concatenate(best))


def _by_dimension(dimensions: Ints, batch_size: int = 512) -> Iterator[tuple[int, Ints]]:
    """Yield each dimension with the indices of its rows, in batches."""
    for dimension in np.unique(dimensions).tolist():
        members = np.flatnonzero(dimensions == dimension)
        for rows in slices(len(members), batch_size):
            yield dimension, members[rows]


def _subsample(problems: Ints, rng: np.random.Generator) -> Ints:
    """Return the indices of a few random rows of each problem."""
    groups = [np.flatnonzero(problems == problem) for problem in np.unique(problems)]
    return np.sort(np.concatenate([rng.permutation(rows)[:_ROWS_PER_PROBLEM] for rows in groups]))
