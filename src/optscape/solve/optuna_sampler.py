"""`Search` as a sampler for Optuna."""

import inspect
import math
import weakref
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution
from optuna.samplers import BaseSampler, TPESampler
from optuna.search_space import IntersectionSearchSpace
from optuna.study import Study, StudyDirection
from optuna.trial import FrozenTrial, TrialState

from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.core.space import Choice, Integer, Real
from optscape.optimizers.base import whole
from optscape.solve.search import Search

Distributions = dict[str, BaseDistribution]
_FINISHED = TrialState.COMPLETE, TrialState.PRUNED, TrialState.FAIL


class OptunaSampler(BaseSampler):
    """Lets an Optuna study run optscape's solvers, and keep its storage, pruner and dashboard.

    They sample the parameters that every completed trial has. The first trial, and any parameter that only
    some trials have, is left to Optuna's TPE. A failed or pruned trial counts as the worst.

    Parameters
    ----------
    budget : int
        The number of trials that the study is expected to have, which decides the solvers. Beyond it, the
        search goes on with a budget twice as large.
    seed : int, optional
        By default one is drawn.
    **options
        Further arguments of `Search`, such as `noise`.

    Examples
    --------
    >>> import optuna
    >>> study = optuna.create_study(sampler=OptunaSampler(seed=0))
    >>> study.optimize(lambda trial: (trial.suggest_float("x", -9, 9) - 2) ** 2, n_trials=30)
    >>> round(study.best_params["x"], 2)
    2.0
    """

    def __init__(self, budget: int = 100, seed: int | None = None, **options: Any) -> None:
        for name in options.keys() - inspect.signature(Search).parameters:
            raise InputError(f"unknown option '{name}': the options are the arguments of optscape.Search")
        self._budget, self._seed, self._options = whole("budget", budget, least=1), seed, options
        self._independent = TPESampler(seed=seed)
        #: The name and the storage of the study that it serves. Studies in memory may share a name.
        self._study: object = None
        self._shared_space = IntersectionSearchSpace()
        # A search's solvers are bound to one thread, and Optuna calls from several.
        self._thread = ThreadPoolExecutor(1)
        self._searches: list[_StudySearch] = []
        weakref.finalize(self, self._thread.submit, _close, self._searches).atexit = False

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy takes up the study's trials, as a sampler in another process does.
        return _rebuilt, (self._budget, self._seed, self._options)

    def infer_relative_search_space(self, study: Study, trial: FrozenTrial) -> Distributions:
        """The parameters that every completed trial has, and that can vary."""
        shared = self._thread.submit(self._shared_by_trials, study).result()
        return {name: each for name, each in shared.items() if not each.single()}

    def sample_relative(
        self, study: Study, trial: FrozenTrial, search_space: Distributions
    ) -> dict[str, Any]:
        """The search's next point."""
        return self._thread.submit(self._next, study, trial, search_space).result() if search_space else {}

    def sample_independent(
        self, study: Study, trial: FrozenTrial, param_name: str, param_distribution: BaseDistribution
    ) -> Any:
        """A value for a parameter that the search does not have."""
        return self._independent.sample_independent(study, trial, param_name, param_distribution)

    def reseed_rng(self) -> None:
        """Give the independent sampler a new seed, as Optuna asks for in each thread."""
        self._independent.reseed_rng()

    def _shared_by_trials(self, study: Study) -> Distributions:
        if (identity := (study.study_name, study._storage)) != self._study:
            _close(self._searches)
            self._study, self._shared_space = identity, IntersectionSearchSpace()
        return self._shared_space.calculate(study)

    def _next(self, study: Study, trial: FrozenTrial, space: Distributions) -> dict[str, Any]:
        finished = study.get_trials(deepcopy=False, states=_FINISHED)
        # Before version 5, Optuna's trials have no constraints of their own.
        limits = sorted({name for each in finished for name in getattr(each, "constraints", ())})
        goes_on = self._searches and (self._searches[0].space, self._searches[0].limits) == (space, limits)
        if goes_on and (params := self._searches[0].ask(trial, finished)):
            return params
        _close(self._searches)
        budget = self._budget
        while budget <= trial.number:
            budget *= 2
        maximize = [direction == StudyDirection.MAXIMIZE for direction in study.directions]
        settings: dict[str, Any] = {
            "objectives": len(maximize),
            "maximize": maximize if len(maximize) > 1 else maximize[0],
        }
        settings["seed"] = None if self._seed is None else self._seed + trial.number
        self._searches.append(_StudySearch(space, limits, budget, settings | self._options))
        return self._searches[0].ask(trial, finished)


class _StudySearch:
    """A `Search` over some of a study's parameters. One with steps or options is searched by its index."""

    def __init__(
        self, space: Distributions, limits: list[str], budget: int, settings: dict[str, Any]
    ) -> None:
        #: The parameters, and the names of the constraints. A trial that lacks a constraint satisfies it.
        self.space, self.limits = space, limits
        self.search = Search({name: _variable(each) for name, each in space.items()}, budget, **settings)
        self._asked: dict[int, dict[str, Any]] = {}
        self._told: set[int] = set()
        #: The points that a trial was given but did not use, since its parameters were fixed.
        self._unused: list[dict[str, Any]] = []

    def ask(self, trial: FrozenTrial, finished: list[FrozenTrial]) -> dict[str, Any]:
        """Take in the finished trials, and give the parameters of a new one. Empty if the search is over."""
        for each in finished:
            if each.number not in self._told:
                self._told.add(each.number)
                self._tell(each)
        if not (points := self._unused or self.search.ask(1)):
            return {}
        self._asked[trial.number] = point = points.pop()
        return {name: _parameter(self.space[name], value) for name, value in point.items()}

    def _tell(self, trial: FrozenTrial) -> None:
        point = {
            name: _value(each, trial.params[name])
            for name, each in self.space.items()
            if trial.distributions.get(name) == each
            and each._contains(each.to_internal_repr(trial.params[name]))
        }
        returned: Any = math.nan
        if trial.state == TrialState.COMPLETE:
            returned = Outcome(trial.values, [trial.constraints.get(name, 0.0) for name in self.limits])
        asked = self._asked.pop(trial.number, None)
        if asked is not None and point.items() <= asked.items():
            self.search.tell(asked, returned)
            return
        self._unused += [asked] if asked else []
        if len(point) == len(self.space):
            self.search.add(point, returned)


def _variable(distribution: Any) -> Real | Choice:
    if isinstance(distribution, CategoricalDistribution):
        return Choice(range(len(distribution.choices)))
    if _has_steps(distribution):
        return Integer(0, round((distribution.high - distribution.low) / distribution.step))
    kind = Integer if isinstance(distribution, IntDistribution) else Real
    return kind(distribution.low, distribution.high, distribution.log)


def _parameter(distribution: Any, value: Any) -> Any:
    if isinstance(distribution, CategoricalDistribution):
        return distribution.choices[value]
    return (
        min(distribution.low + value * distribution.step, distribution.high)
        if _has_steps(distribution)
        else value
    )


def _value(distribution: Any, parameter: Any) -> Any:
    if isinstance(distribution, CategoricalDistribution):
        return int(distribution.to_internal_repr(parameter))
    return (
        round((parameter - distribution.low) / distribution.step) if _has_steps(distribution) else parameter
    )


def _has_steps(distribution: Any) -> bool:
    return (
        distribution.step is not None
        if isinstance(distribution, FloatDistribution)
        else distribution.step != 1
    )


def _close(searches: list[_StudySearch]) -> None:
    while searches:
        searches.pop().search.close()


def _rebuilt(budget: int, seed: int | None, options: dict[str, Any]) -> OptunaSampler:
    return OptunaSampler(budget, seed, **options)
