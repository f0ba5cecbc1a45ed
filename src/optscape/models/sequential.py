"""A selector that reads a probe block by block, stops when more is not worth its cost, and hedges.

Its belief has two halves: that the problem *is* one of the training functions, from a network, and that
it merely *resembles* one, from `analogy`. It picks the schedule with the least expected cost under both.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np
from pydantic import PositiveInt, model_validator

from optscape.core.arrays import Bools, Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries, slices
from optscape.core.model import Model
from optscape.models import analogy, set_network, stopping
from optscape.models.recognition import softmax
from optscape.models.schedules import Portfolio, Schedules, nearest
from optscape.training.settings import Training

# The settings to try, the most cautious first: how far resemblance reaches,
_WIDTHS = (0.6, 0.4, 0.25, 0.15)
# and the network's temperature, with the least share of the belief that the other half keeps.
_CAUTIONS = tuple(product((1.4, 1.2, 1.0), (3e-4, 3e-5, 3e-6)))
_INNER_FOLDS = 24
_ROWS_PER_PROBLEM = 40
_BELIEFS_TO_TRY = 600


@dataclass(frozen=True)
class _Rows:
    blocks: Floats  # (N, T, F)
    dimension: Ints  # (N,) indices into the portfolio's
    function: Ints
    line: Ints

    def __getitem__(self, some: Bools | Ints) -> "_Rows":
        return _Rows(self.blocks[some], self.dimension[some], self.function[some], self.line[some])


class Sequential(Model, Training):
    """The network is trained only if the validation rows come from training functions. Where they do not,
    every problem is expected to be new, and resemblance alone decides.
    """

    reads = ("blocks",)

    width: PositiveInt = 96
    #: Aim at the least geometric mean of the costs, which forgives a rare failure, in place of their mean.
    geometric: bool = False

    def schedules(self) -> bool:
        return True

    def never_stopping(self, state: State) -> State:
        # Under this rule, one more block is always worth its cost.
        return state | dict.fromkeys(("rule", "rule_if_new"), np.array([1e30, 0]))

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        costs, rng = Costs.joined(train.costs, validation.costs), np.random.default_rng(seed)
        portfolio = Portfolio(costs, self.geometric)
        assert costs.prices is not None
        spent = train.inputs[np.arange(1)][0, :, 0]

        def rows_of(part: Examples, some: Ints) -> _Rows:
            lines = (costs.line[: len(train)] if part is train else costs.line[len(train) :])[some]
            dimension, function = portfolio.places(part.costs)
            return _Rows(part.inputs[some][..., 1:], dimension[some], function[some], lines)

        few = [rows_of(part, _few_of_each(part.costs.line, rng)) for part in (train, validation)]
        sample = _Rows(
            *(np.concatenate(parts) for parts in zip(*(vars(one).values() for one in few), strict=True))
        )
        prices = portfolio.arranged(costs.prices)
        state: State = {"spent": spent, "dimensions": portfolio.dimensions, "good": portfolio.good()}
        state["prices"] = np.hstack([prices, prices])
        schedules = self._fit_resemblance(state, sample, portfolio, rng)
        known = np.isin(validation.costs.problems["function"], train.costs.problems["function"])
        if (held := np.flatnonzero(known[validation.costs.line])).size:
            parts = rows_of(train, np.arange(len(train))), rows_of(validation, held)
            self._fit_recognition(state, *parts, portfolio, schedules, seed)
        return state

    def predict(self, state: State, queries: Queries) -> Decision:
        """The decision where the rule first stops, or else after the last block that the queries hold."""
        chosen, last = np.empty((2, len(queries)), dtype=int)
        confidence, stop = np.empty(len(queries)), np.empty(len(queries), dtype=bool)
        for dimension, own in _by_dimension(nearest(queries.dimensions, state["dimensions"])):
            blocks = queries.inputs[own][:, : len(state["spent"]), 1:]
            spent, each = state["spent"][: blocks.shape[1]], np.arange(len(own))
            belief, novelty = _belief(state, *_evidence(state, blocks, dimension))
            outlook = _outlook(belief, state["costs"][dimension], state["prices"][dimension])
            worth = novelty * stopping.worth(state["rule_if_new"], spent)
            stops = stopping.stops(outlook, worth + (1 - novelty) * stopping.worth(state["rule"], spent))
            last[own] = stopping.last_block(stops)
            stop[own] = stops.any(axis=1) | (len(spent) == len(state["spent"]))
            chosen[own] = outlook.schedule[each, last[own]]
            good = state["good"][dimension].T[state["options"][chosen[own], 0]]
            confidence[own] = (belief[each, last[own]] * good).sum(axis=1).clip(0, 1)
        evaluations = state["spent"][last].astype(np.int64)
        return Decision(state["options"][chosen], state["shares"][chosen], confidence, stop, evaluations)

    @model_validator(mode="after")
    def _hedges_anyway(self) -> Self:
        if self.hedge:
            raise InputError("hedge=true is for models that choose one solver; this one always hedges")
        return self

    def _fit_resemblance(
        self, state: State, rows: _Rows, portfolio: Portfolio, rng: np.random.Generator
    ) -> Schedules:
        """Its settings are chosen on each function in turn, as if the fit had never seen it."""
        summaries, count = analogy.running_means(rows.blocks), len(portfolio.functions)
        moments = analogy.Moments.of(summaries, rows.line, portfolio)
        state |= moments.fit(np.ones(count, dtype=bool))
        distances = np.full((*summaries.shape[:2], count), np.inf, dtype=np.float32)
        for fold in range(min(count, _INNER_FOLDS)):
            kept = (np.arange(count) % _INNER_FOLDS != fold) | (count == 1)
            inner, held = moments.fit(kept), np.flatnonzero(rows.function % _INNER_FOLDS == fold)
            for dimension, own in _by_dimension(rows.dimension[held]):
                cells = np.ix_(held[own], np.arange(summaries.shape[1]), np.flatnonzero(kept))
                distances[cells] = analogy.distances(inner, summaries[held[own]], dimension)
        beliefs = {width: analogy.belief(distances, width) for width in _WIDTHS}
        broad = portfolio.broad()
        costs = portfolio.alike(broad)
        useful = _useful(np.hstack(list(beliefs.values())), rows.dimension, costs, rng)
        schedules, costs = broad[useful], costs[:, :, useful]
        prices = state["prices"][:, count:]
        tried = {
            w: _tuned(beliefs[w], rows, costs, prices, schedules, portfolio, state["spent"]) for w in _WIDTHS
        }
        width = min(tried, key=lambda width: tried[width][0])
        state |= {"reach": np.array(width), "rule": tried[width][1], "rule_if_new": tried[width][1]}
        state |= vars(schedules) | {"costs": np.hstack([portfolio.known(schedules), costs])}
        return schedules

    def _fit_recognition(
        self, state: State, train: _Rows, held: _Rows, portfolio: Portfolio, broad: Schedules, seed: int
    ) -> None:
        def labelled(rows: _Rows) -> set_network.Labelled:
            return rows.blocks, portfolio.dimensions[rows.dimension], rows.function

        count = len(portfolio.functions)
        state |= set_network.fit(labelled(train), labelled(held), count, self.width, self, seed)
        parts = [(own, _evidence(state, held.blocks[own], d)) for d, own in _by_dimension(held.dimension)]
        held = held[np.concatenate([own for own, _ in parts])]
        evidence = [np.concatenate(arrays) for arrays in zip(*(part for _, part in parts), strict=True)]

        def belief(caution: tuple[float, float]) -> Floats:
            return _belief(state | {"caution": np.array(caution)}, *evidence)[0]

        schedules = broad + portfolio.fine()
        costs = np.hstack([portfolio.known(schedules), portfolio.alike(schedules)])
        extremes = np.hstack([belief(_CAUTIONS[0]), belief(_CAUTIONS[-1])])
        useful = _useful(extremes, held.dimension, costs, np.random.default_rng(seed))
        useful = np.union1d(useful, np.arange(len(broad.options)))
        schedules, costs = schedules[useful], costs[:, :, useful]
        tried = {
            caution: _tuned(
                belief(caution), held, costs, state["prices"], schedules, portfolio, state["spent"]
            )
            for caution in _CAUTIONS
        }
        caution = min(tried, key=lambda caution: tried[caution][0])
        state |= vars(schedules) | {"costs": costs, "caution": np.array(caution), "rule": tried[caution][1]}


def _evidence(state: State, blocks: Floats, dimension: int) -> tuple[Floats, Floats, Floats]:
    """After each block: the functions that a row resembles, the network's logits, and its novelty."""
    distances = analogy.distances(state, analogy.running_means(blocks), dimension)
    resembles = analogy.belief(distances, float(state["reach"]))
    if "usual" not in state:
        return resembles, np.zeros_like(resembles), np.ones(blocks.shape[:2], dtype=np.float32)
    return resembles, *set_network.predict(
        state, blocks, np.full(len(blocks), state["dimensions"][dimension])
    )


def _belief(state: State, resembles: Floats, logits: Floats, novelty: Floats) -> tuple[Floats, Floats]:
    """Over the known functions, then over their look-alikes; and the weight of the second half."""
    temperature, least = state.get("caution", (1, 1))
    novelty = np.maximum(novelty, least)
    halves = (1 - novelty[..., None]) * softmax(logits / temperature), novelty[..., None] * resembles
    # The floor keeps out denormal numbers, which a CPU multiplies many times more slowly.
    return np.concatenate(halves, axis=2).clip(1e-20).astype(np.float32), novelty


def _outlook(belief: Floats, costs: Floats, prices: Floats) -> stopping.Outlook:
    expected = belief.reshape(-1, belief.shape[2]) @ costs
    best = expected.argmin(axis=1)
    regret = expected[np.arange(len(best)), best] - 1
    return stopping.Outlook(best.reshape(belief.shape[:2]), regret.reshape(belief.shape[:2]), belief @ prices)


def _tuned(
    belief: Floats,
    rows: _Rows,
    costs: Floats,
    prices: Floats,
    schedules: Schedules,
    portfolio: Portfolio,
    spent: Floats,
) -> tuple[float, Floats]:
    """The mean cost of these rows under their best stopping rule, and that rule."""
    outlook = stopping.Outlook(*(np.empty(belief.shape[:2], kind) for kind in (int, np.float32, np.float32)))
    for dimension, own in _by_dimension(rows.dimension):
        for name, values in vars(_outlook(belief[own], costs[dimension], prices[dimension])).items():
            getattr(outlook, name)[own] = values
    real = portfolio.problems
    assert real.prices is not None
    totals = schedules.costs(real.values, real.ceiling)[rows.line[:, None], outlook.schedule]
    return stopping.learn(outlook, spent, portfolio.loss(totals + real.prices[rows.line, None] * spent))


def _useful(beliefs: Floats, dimensions: Ints, costs: Floats, rng: np.random.Generator) -> Ints:
    """The schedules that are the best under some of these beliefs. Dropping the rest makes deciding fast."""
    best = []
    for dimension, table in enumerate(costs):
        own = beliefs[dimensions == dimension].reshape(-1, beliefs.shape[2])
        some = own[rng.permutation(len(own))[:_BELIEFS_TO_TRY]]
        best += [(some @ table).argmin(axis=1), table.argmin(axis=1)]
    return np.unique(np.concatenate(best))


def _by_dimension(dimensions: Ints, at_once: int = 512) -> Iterator[tuple[int, Ints]]:
    for dimension in np.unique(dimensions).tolist():
        own = np.flatnonzero(dimensions == dimension)
        for some in slices(len(own), at_once):
            yield dimension, own[some]


def _few_of_each(lines: Ints, rng: np.random.Generator) -> Ints:
    picks = (rng.permutation(np.flatnonzero(lines == line))[:_ROWS_PER_PROBLEM] for line in np.unique(lines))
    return np.sort(np.concatenate(list(picks)))
