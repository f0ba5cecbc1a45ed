"""The peers for several objectives, with their libraries' defaults. Each is told the constraints."""

from typing import Any, Literal

import numpy as np

from optscape.core.history import Evaluation
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective


def _constraints(evaluation: Evaluation) -> list[float]:
    found = [0.0] if evaluation.constraints is None else evaluation.constraints
    return np.nan_to_num(found, nan=1e30, posinf=1e30).tolist()


class Pymoo(Optimizer):
    """pymoo's NSGA-II or SMS-EMOA. Its default population of 100 is too large for a small budget."""

    objectives, most_objectives = 2, 4

    algorithm: Literal["nsga2", "sms_emoa"]
    population: int = 100

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        from pymoo.algorithms.moo.nsga2 import NSGA2
        from pymoo.algorithms.moo.sms import SMSEMOA
        from pymoo.core.problem import Problem
        from pymoo.core.termination import NoTermination

        # Only the sum of the violations matters to either.
        sizes = {"n_var": objective.dimension, "n_obj": objective.problem.objectives, "n_ieq_constr": 1}
        algorithm = {"nsga2": NSGA2, "sms_emoa": SMSEMOA}[self.algorithm](self.population)
        box = Problem(xl=objective.lower, xu=objective.upper, **sizes)
        algorithm.setup(box, termination=NoTermination(), seed=int(rng.integers(2**31)))
        while True:
            found = objective.evaluate((offspring := algorithm.ask()).get("X"))
            offspring.set("F", np.nan_to_num([each.y for each in found], nan=1e30, posinf=1e30))
            offspring.set(
                "G", np.maximum([_constraints(each) for each in found], 0).sum(axis=1, keepdims=True)
            )
            algorithm.tell(infills=offspring)


class OptunaFront(Optimizer):
    """Optuna with the sampler that it takes by default for several objectives, TPE."""

    objectives, most_objectives = 2, 4

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=int(rng.integers(2**31)))
        study = optuna.create_study(directions=["minimize"] * objective.problem.objectives, sampler=sampler)
        while True:
            trial: Any = study.ask()
            unit = np.array([trial.suggest_float(f"x{k}", 0, 1) for k in range(objective.dimension)])
            [found] = objective.evaluate(objective.from_unit(unit)[None])
            for k, value in enumerate(_constraints(found)):
                trial.set_constraint(f"g{k}", value)
            study.tell(trial, np.nan_to_num(found.y, nan=1e30, posinf=1e30).tolist())
