"""What is timed of `minimize` and `pareto`: each kind of problem, in optscape's way and in its peers' ways.

A program gets the budget. A peer has its library's defaults, and is restarted until the budget is spent.
"""

import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from programs import coupled, styblinski_tang

WORKERS = 6
#: A simulator that does next to nothing: it reads a point, and prints its value.
SIMULATOR = ["awk", '{ for (i = 1; i <= NF; i++) y += $i^4 - 16 * $i^2 + 5 * $i; printf "%.17g\\n", y / 2 }']


def _box(size: int) -> list[tuple[float, float]]:
    return [(-5.0, 5.0)] * size


def _restarted(search: Callable[..., object], function: Callable[..., Any], size: int, budget: int) -> None:
    """Call `search(function, start, rng)` again and again, until it has spent the budget."""
    calls, rng = count(), np.random.default_rng(0)

    def counted(x: np.ndarray) -> Any:
        if next(calls) >= budget:
            raise TimeoutError
        return function(np.asarray(x))

    with suppress(TimeoutError):
        while True:
            search(counted, rng.uniform(-4, 4, size), rng)


def _cma(function: Callable[..., Any], start: np.ndarray, rng: Any, **more: Any) -> None:
    import cma

    options = {"bounds": [-5, 5], "verbose": -9, "seed": int(rng.integers(1, 2**31))}
    cma.fmin2(function, start, 2, options | {"CMA_diagonal": len(start) > 100}, restarts=9, **more)


def _annealing(function: Callable[..., Any], start: np.ndarray, rng: Any) -> None:
    from scipy.optimize import dual_annealing

    dual_annealing(function, _box(len(start)), x0=start, rng=rng)


def _optuna(sampler: str, objective: Callable[..., Any], budget: int, objectives: int = 1) -> Any:
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampling = getattr(optuna.samplers, sampler)(seed=0)
    study = optuna.create_study(directions=["minimize"] * objectives, sampler=sampling)
    study.optimize(objective, budget)
    return study


def _suggested(trial: Any, size: int) -> np.ndarray:
    return np.array([trial.suggest_float(f"x{k}", -5, 5) for k in range(size)])


# A plain box


def minimize(budget: int, size: int = 7, **settings: Any) -> None:
    import optscape

    optscape.minimize(coupled, _box(size), budget, **settings)


def pycma(budget: int, size: int = 7) -> None:
    _restarted(partial(_cma, bipop=True), coupled, size, budget)


def dual_annealing(budget: int) -> None:
    _restarted(_annealing, coupled, 7, budget)


minimize_large, pycma_large = partial(minimize, size=1000), partial(pycma, size=1000)


# Workers, and an outside program

on_workers = partial(minimize, workers=WORKERS)


def de_on_workers(budget: int) -> None:
    from scipy.optimize import differential_evolution

    def search(function: Callable[..., Any], start: np.ndarray, rng: Any) -> None:
        differential_evolution(function, _box(7), workers=pool.map, updating="deferred", rng=rng)

    with ThreadPoolExecutor(WORKERS) as pool:
        _restarted(search, coupled, 7, budget)


def annealing_of_a_program(budget: int) -> None:
    def simulate(x: np.ndarray) -> float:
        return float(subprocess.check_output(SIMULATOR, input=" ".join(map(str, x)), text=True))

    _restarted(_annealing, simulate, 7, budget)


# Constraints and residuals


def _curved(outputs: int, size: int) -> Callable[[np.ndarray], np.ndarray]:
    """Outputs that each depend on every variable, which is the slowest case."""
    rows = np.random.default_rng(0).normal(size=(outputs, size)) / size**0.5
    return lambda x: np.tanh(rows @ x) + 0.02 * x @ x - 0.5


def constraints(budget: int, outputs: int = 8, size: int = 6) -> None:
    import optscape

    limits = _curved(outputs, size)
    optscape.minimize(lambda x: optscape.Outcome(styblinski_tang(x), limits(x)), _box(size), budget)


def _scipy_constrained(method: str, budget: int, outputs: int = 8, size: int = 6) -> None:
    from scipy.optimize import NonlinearConstraint, minimize

    def search(function: Callable[..., Any], start: np.ndarray, _: Any) -> None:
        paid = lru_cache(4096)(lambda point: function(np.frombuffer(point)))
        form = NonlinearConstraint(lambda x: paid(x.tobytes())[1], -np.inf, 0)
        minimize(lambda x: paid(x.tobytes())[0], start, method=method, bounds=_box(size), constraints=form)

    limits = _curved(outputs, size)
    _restarted(search, lambda x: (styblinski_tang(x), limits(x)), size, budget)


slsqp, cobyqa = partial(_scipy_constrained, "SLSQP"), partial(_scipy_constrained, "COBYQA")
many_constraints, slsqp_many, cobyqa_many = (
    partial(program, outputs=150, size=16) for program in (constraints, slsqp, cobyqa)
)


def residuals(budget: int, outputs: int = 60, size: int = 6) -> None:
    import optscape

    errors = _curved(outputs, size)
    optscape.minimize(lambda x: optscape.Outcome(residuals=errors(x)), _box(size), budget)


def least_squares(budget: int, outputs: int = 60, size: int = 6) -> None:
    from scipy.optimize import least_squares

    _restarted(
        lambda f, start, _: least_squares(f, start, bounds=(-5, 5)), _curved(outputs, size), size, budget
    )


def dfols(budget: int, outputs: int = 60, size: int = 6) -> None:
    import dfols

    solve = partial(dfols.solve, bounds=tuple(np.transpose(_box(size))), do_logging=False)
    _restarted(lambda f, start, _: solve(f, start), _curved(outputs, size), size, budget)


many_residuals, least_squares_many, dfols_many = (
    partial(program, outputs=800, size=16) for program in (residuals, least_squares, dfols)
)


# Mixed variables

SHIFTS = {"low": -1.0, "middle": 0.0, "high": 0.5}


def _mixed(point: dict[str, Any]) -> float:
    return styblinski_tang(np.array([point[f"x{k}"] for k in range(5)]) + SHIFTS[point["shift"]])


def mixed(budget: int) -> None:
    import optscape

    space = {f"x{k}": (optscape.Integer if k < 2 else optscape.Real)(-5, 5) for k in range(5)}
    optscape.minimize(_mixed, space | {"shift": optscape.Choice(SHIFTS)}, budget)


def _mixed_trial(trial: Any) -> float:
    point = {f"x{k}": (trial.suggest_int if k < 2 else trial.suggest_float)(f"x{k}", -5, 5) for k in range(5)}
    return _mixed(point | {"shift": trial.suggest_categorical("shift", list(SHIFTS))})


optuna_tpe, optuna_gp = (partial(_optuna, sampler, _mixed_trial) for sampler in ("TPESampler", "GPSampler"))


# Noise


def _noisy() -> Callable[[np.ndarray], float]:
    rng = np.random.default_rng(0)
    return lambda x: float(styblinski_tang(np.ravel(x)) + 3 * rng.normal())


def noise(budget: int) -> None:
    import optscape

    optscape.minimize(_noisy(), _box(4), budget, noise=True)


def pybads(budget: int) -> None:
    from pybads import BADS

    def search(function: Callable[..., Any], start: np.ndarray, rng: Any) -> None:
        options = {"uncertainty_handling": True, "display": "off", "random_seed": int(rng.integers(2**31))}
        BADS(function, start, *np.outer([-5, 5, -4.5, 4.5], np.ones(4)), options=options).optimize()

    _restarted(search, _noisy(), 4, budget)


def noisy_pycma(budget: int) -> None:
    _restarted(partial(_cma, noise_handler=True), _noisy(), 4, budget)


# Fronts


def _three_objectives(x: np.ndarray) -> list[float]:
    return [styblinski_tang(x), np.square(x - 1).sum(), np.abs(x - np.arange(len(x))).sum()]


def front(budget: int) -> None:
    import optscape

    optscape.pareto(_three_objectives, _box(5), budget)


def optuna_front(budget: int) -> None:
    _optuna("TPESampler", lambda trial: _three_objectives(_suggested(trial, 5)), budget, objectives=3)


def sms_emoa(budget: int) -> None:
    from pymoo.algorithms.moo.sms import SMSEMOA
    from pymoo.core.problem import ElementwiseProblem
    from pymoo.optimize import minimize

    class Problem(ElementwiseProblem):
        def _evaluate(self, x: np.ndarray, out: dict[str, Any]) -> None:
            out["F"] = _three_objectives(x)

    minimize(Problem(n_var=5, n_obj=3, xl=-5, xu=5), SMSEMOA(20), ("n_eval", budget), seed=0)


# A run's report


def optuna_report(folder: Path) -> None:
    """Three of Optuna's figures, of the same evaluations: their history, importances and slices."""
    import optuna
    from optuna.visualization import matplotlib as plots

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study, run = optuna.create_study(), np.load(folder / "run.npz")
    ranges = {f"x{k}": optuna.distributions.FloatDistribution(-5, 5) for k in range(6)}
    for x, y in zip(run["x"].tolist(), run["y"].tolist(), strict=True):
        point = dict(zip(ranges, x, strict=True))
        study.add_trial(optuna.trial.create_trial(params=point, distributions=ranges, value=y))
    for plot in (plots.plot_optimization_history, plots.plot_param_importances, plots.plot_slice):
        np.ravel(plot(study))[0].figure.savefig(f"{plot.__name__}.png")
