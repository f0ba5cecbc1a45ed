"""What is timed of the features, the readers and single solvers: optscape's way and the peers' ways.

Each program gets its task's input, and imports what it needs, since start-up is timed too. Some run in
pflacco's environment, which has no optscape.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

#: CEC 2014 functions on which pygmo is quick: one from each group.
CEC = (2, 13, 18, 24)
#: BBOB functions, one from each group.
BBOB = (3, 9, 12, 17, 22)
BIOBJECTIVE = ("ZDT3", "MMF4", "DTLZ2")


def styblinski_tang(x: np.ndarray) -> np.ndarray:
    return (x**4 - 16 * x**2 + 5 * x).sum(axis=-1) / 2


def coupled(x: np.ndarray) -> np.ndarray:
    """On a separable function, a short run of `minimize` would fit no model and compile nothing."""
    return styblinski_tang(x - x[0] / 4)


def _arrays(folder: Path) -> tuple[np.ndarray, np.ndarray]:
    with np.load(folder / "samples.npz") as file:
        return file["x"], file["y"]


def features(folder: Path) -> None:
    import optscape

    optscape.features(*_arrays(folder))


def pflacco(folder: Path) -> None:
    from usual_study import describe

    for x, y in zip(*_arrays(folder), strict=True):
        describe(x, y)


def orivex(folder: Path) -> None:
    import orivex

    names = [spec.name for spec in orivex.list_features()]
    for x, y in zip(*_arrays(folder), strict=True):
        box = np.full(x.shape[1], 5.0)
        orivex.compute(orivex.LandscapeSample(x, y, -box, box), names)


def pflacco_on_files(folder: Path) -> None:
    import pandas as pd
    from usual_study import describe

    frames = map(pd.read_csv, sorted(folder.iterdir()))
    pd.DataFrame(describe(frame.drop(columns="y"), frame["y"]) for frame in frames).to_csv(sys.stdout)


def de_run(function: int, dimension: int, budget: int) -> Callable[[], int]:
    """rand/1/bin, F = 0.5, Cr = 0.9, D members, no early stop. The run gives the evaluations spent."""
    import optscape

    solver = optscape.optimizer("de", strategy="rand/1/bin", f=0.5, cr=0.9, population=dimension)
    problem = optscape.problem("cec2014", function, dimension)
    return lambda: solver(problem, budget=budget, target=None).nfev


def pygmo_run(function: int, dimension: int, budget: int) -> Callable[[], int]:
    import pygmo

    solver = pygmo.algorithm(pygmo.de(budget // dimension, F=0.5, CR=0.9, variant=7, ftol=0, xtol=0, seed=0))
    start = pygmo.population(pygmo.cec2014(function, dimension), dimension, seed=0)
    return lambda: solver.evolve(start).problem.get_fevals() - dimension


def de(budget: int) -> None:
    for function in CEC:
        de_run(function, 20, budget)()


def pygmo_de(budget: int) -> None:
    for function in CEC:
        pygmo_run(function, 20, budget)()


def contour(side: int, functions: tuple[int, ...] = BBOB, dimension: int = 4) -> None:
    from optscape.core.rows import Case
    from optscape.probes.grid import Grid
    from optscape.problems.bbob import Bbob
    from optscape.representations.contour import Contour

    for function in functions:
        problem = Bbob().problem(function, dimension)
        [grid] = Grid(side=side).observe(problem, Case(function, dimension, 1, 0, 0), 0)
        Contour(pixels=side).transform(grid)


def matplotlib_contour(side: int, functions: tuple[int, ...] = BBOB, dimension: int = 4) -> None:
    """It calls cocoex point by point."""
    import cocoex
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    for function in functions:
        problem, point = cocoex.BareProblem("bbob", function, dimension, 1), np.zeros(dimension)
        ticks, field = np.linspace(-5, 5, side).tolist(), np.empty((side, side))
        for row, point[1] in enumerate(ticks):
            for column, point[0] in enumerate(ticks):
                field[row, column] = problem(point)
        canvas = FigureCanvasAgg(figure := Figure((side / 100, side / 100), dpi=100))
        axes = figure.add_axes((0, 0, 1, 1))
        axes.contourf(field, 16, cmap="gray")
        axes.set_axis_off()
        canvas.draw()


def _on_two_objectives(solver: Callable[..., object], budget: int) -> None:
    import optscape

    for name in BIOBJECTIVE:
        solver(optscape.problem("biobjective", name), budget=budget, seed=0)


def mole(budget: int) -> None:
    import optscape

    _on_two_objectives(optscape.optimizer("mole"), budget)


def pymoo_nsga2(budget: int) -> None:
    from biobjective import peer

    _on_two_objectives(peer, budget)


def logs(folder: Path) -> None:
    from optscape.performance.files.performance import Files, _results

    _results.cache_clear()  # Or a repeat would read nothing.
    Files(path=folder).results()


def cocopp(folder: Path) -> None:
    from cocopp_offline import erts, import_cocopp

    with tempfile.TemporaryDirectory() as cache:
        erts(import_cocopp(cache), str(folder), 1e-2)


def samples(folder: Path) -> None:
    from optscape.samples.reading import SampleReader

    list(SampleReader().read([folder]))


def pandas(folder: Path) -> None:
    import pandas as pd

    for frame in map(pd.read_csv, folder.iterdir()):
        for _, part in frame.groupby("run") if "run" in frame else [(0, frame)]:
            part.to_numpy()


def recommend(dimension: int) -> None:
    import optscape

    optscape.recommend(styblinski_tang, [(-5, 5)] * dimension)


def pflacco_sample(dimension: int) -> None:
    """What a selector on ELA features does before it can decide."""
    from usual_study import describe

    x = np.random.default_rng(0).uniform(-5, 5, (50 * dimension, dimension))
    describe(x, styblinski_tang(x))


def pflacco_study(folder: Path) -> None:
    from usual_study import main

    main(str(folder / "points.npz"), str(folder / "costs.csv"))
