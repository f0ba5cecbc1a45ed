"""The peers for mixed and for noisy problems, with their libraries' defaults.

Each starts where the portfolio does, at `x0` or else the middle of the box, and is told the kinds of the
variables. They need `pip install optuna cmaes pybads cma`.
"""

import warnings
from typing import Literal, NoReturn

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.space import Choice, Integer, Real
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective


def start(objective: Objective) -> Floats:
    return np.full(objective.dimension, 0.5) if objective.x0 is None else objective.to_unit(objective.x0)


def new_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(1, 2**31))


class Optuna(Optimizer):
    """Optuna's TPE or Gaussian process, which is told that the function has no noise."""

    sampler: Literal["tpe", "gp"] = "tpe"

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        import optuna
        from optuna.distributions import CategoricalDistribution, FloatDistribution, IntDistribution

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
        space, variables = objective.space, {}
        kinds = list(space.named.values()) or [
            (Integer if whole else Real)(*ends)
            for whole, ends in zip(space.discrete, space.bounds, strict=True)
        ]
        for k, kind in enumerate(kinds):
            if isinstance(kind, Choice):
                variables[str(k)] = CategoricalDistribution(range(len(kind.options)))
            else:
                distribution = IntDistribution if isinstance(kind, Integer) else FloatDistribution
                variables[str(k)] = distribution(kind.low, kind.high, log=kind.log)
        if self.sampler == "gp":
            sampler = optuna.samplers.GPSampler(seed=new_seed(rng), deterministic_objective=True)
        else:
            sampler = optuna.samplers.TPESampler(seed=new_seed(rng))
        study, first = optuna.create_study(sampler=sampler), space.from_unit(start(objective))
        study.enqueue_trial({str(k): first[k] for k in np.flatnonzero(~space.unordered)})
        while True:
            trial = study.ask(variables)
            point = np.array([[trial.params[name] for name in variables]], dtype=float)
            study.tell(trial, objective(objective.from_unit(space.to_unit(point)[0])))


class CatCmaWithMargin(Optimizer):
    """CatCMAwM of the package cmaes, restarted when it stops. It takes two-valued integers as choices."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from cmaes import CatCMAwM

        space = objective.space
        choices = space.unordered | (space.levels == 2)
        reals, integers = ~space.discrete, space.discrete & ~choices
        # It is given the places of the integers in the unit cube, and so their logarithmic scales too.
        grid = space.snap(np.linspace(0, 1, 2001)[:, None].repeat(space.dimension, axis=1))
        point, mean = start(objective), np.r_[start(objective)[reals], start(objective)[integers]]
        objective(objective.from_unit(np.where(space.unordered, rng.random(len(point)), point)))
        while True:
            search = CatCMAwM(
                x_space=[[0, 1]] * reals.sum() or None,
                z_space=[np.unique(column).tolist() for column in grid.T[integers]] or None,
                c_space=space.levels[choices].astype(int).tolist() or None,
                mean=mean,
                seed=new_seed(rng),
            )
            while not search.should_stop():
                told = []
                for _ in range(search.population_size):
                    asked = search.ask()
                    point[reals] = asked.x if reals.any() else 0
                    point[integers] = asked.z if integers.any() else 0
                    point[choices] = (
                        (asked.c.argmax(axis=1) + 0.5) / space.levels[choices] if choices.any() else 0
                    )
                    told.append((asked, objective(objective.from_unit(point))))
                search.tell(told)
            mean = rng.random(len(mean))


class Bads(Optimizer):
    """PyBADS, told of the noise and the budget. Its answer stands once it stops, as it would for a user."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        from pybads import BADS

        options = {"uncertainty_handling": True, "display": "off", "random_seed": new_seed(rng)}
        low, high = np.zeros(objective.dimension), np.ones(objective.dimension)
        search = BADS(
            lambda unit: objective(objective.from_unit(np.ravel(unit))),
            *(start(objective), low, high, low + 0.05, high - 0.05),
            options=options | {"max_fun_evals": objective.remaining},
        )
        with warnings.catch_warnings(action="ignore"):
            objective.recommend(objective.from_unit(np.ravel(search.optimize().x)))


class NoisyPycma(Optimizer):
    """pycma, whose answer is the mean of its distribution, with or without its handling of noise."""

    noise_handler: bool = False

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        import cma

        cma.fmin2(
            lambda unit: objective(objective.from_unit(unit)),
            start(objective),
            0.2,
            {"bounds": [0, 1], "verbose": -9, "seed": new_seed(rng)},
            noise_handler=self.noise_handler or None,
            callback=lambda search: objective.recommend(objective.from_unit(search.result.xfavorite)),
        )
