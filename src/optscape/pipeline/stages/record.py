"""Records exploring runs of the portfolio, from which its policy is learned."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Self

import h5py
import numpy as np
from pydantic import PositiveInt, model_validator

from optscape.core.component import Component
from optscape.core.problem import Suite
from optscape.core.progress import progress
from optscape.core.seeds import derive, stream
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.solve.portfolio import Portfolio
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.recording import packed, record


class Budgets(Component):
    """The range from which a recorded run's budget is drawn, log-uniformly."""

    least_per_dimension: PositiveInt = 20
    most_per_dimension: PositiveInt = 1000
    #: The most evaluations in any dimension.
    most: PositiveInt = 5000

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.least_per_dimension > self.most_per_dimension:
            raise ValueError("least_per_dimension cannot exceed most_per_dimension")
        return self

    def draw(self, dimension: int, rng: np.random.Generator) -> int:
        """Draw the evaluations of a run."""
        ratio = self.most_per_dimension / self.least_per_dimension
        return min(self.most, round(dimension * self.least_per_dimension * ratio ** rng.random()))


class Record(Stage):
    """Stores some of one round's runs on one suite. They explore around the input's policy, if it has one."""

    rule = "record"

    portfolio: Portfolio
    suite: Suite
    #: What the study calls the suite.
    name: str
    budgets: Budgets
    round: int
    #: The numbers of its draws among the round's. A draw is a problem, an instance and a budget.
    draws: tuple[int, ...]
    seed: int

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        policy = Policy.load(inputs["policy"][0].with_name(store.POLICY)) if inputs["policy"] else None
        round_seed = derive(self.seed, self.rule, self.name, self.round)
        problems, recordings = spread(self.suite, stream(round_seed)), []
        for draw in progress(self.draws, "problems"):
            function, dimension = problems[draw % len(problems)]
            rng, seed = stream(round_seed, "draw", draw), derive(round_seed, "runs", draw)
            problem = self.suite.instantiate(function, dimension, int(rng.choice(self.suite.instances)))
            budget = self.budgets.draw(dimension, rng)
            recordings += record(
                self.portfolio, problem, budget, seed, policy, self.name, str(problem.identity)
            )
        store.put(output, packed(recordings))


def spread(suite: Suite, rng: np.random.Generator) -> list[tuple[int, int]]:
    """Shuffle a suite's problems so that every function comes once before any comes again.

    >>> from optscape.problems.bbob import Bbob
    >>> sorted(function for function, _ in spread(Bbob(functions="1-3"), stream(0))[:3])
    [1, 2, 3]
    """
    turns = defaultdict[int, Iterator[int]](count)
    return sorted(rng.permutation(suite.problems()).tolist(), key=lambda problem: next(turns[problem[0]]))
