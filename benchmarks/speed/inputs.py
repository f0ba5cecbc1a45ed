"""Writes the tasks' inputs, in a process of its own: `python inputs.py KIND FOLDER SIZE...`."""

import shutil
import sys
from contextlib import chdir
from pathlib import Path

import numpy as np
from programs import styblinski_tang
from tasks import study_cases


def _samples(count: int, size: int, dimension: int = 6) -> tuple[np.ndarray, np.ndarray]:
    x = np.random.default_rng(0).uniform(-5, 5, (count, size, dimension))
    return x, styblinski_tang(x)


def _save_csv(path: Path, table: np.ndarray, header: str = "x1,x2,x3,x4,x5,x6,y") -> None:
    np.savetxt(path, table, "%.17g", ",", header=header, comments="")


def one_sample(folder: Path, size: int) -> None:
    x, y = _samples(1, size)
    np.savez(folder / "samples.npz", x=x, y=y)


def many_samples(folder: Path, count: int) -> None:
    x, y = _samples(count, 300)
    np.savez(folder / "samples.npz", x=x, y=y)


def csv_files(folder: Path, count: int) -> None:
    for run, sample in enumerate(zip(*_samples(count, 300), strict=True)):
        _save_csv(folder / f"f1_run{run}.csv", np.column_stack(sample))


def one_csv_file(folder: Path, count: int) -> None:
    x, y = _samples(count, 300)
    table = np.column_stack([np.arange(count).repeat(300), x.reshape(-1, 6), y.ravel()])
    _save_csv(folder / "f1.csv", table, "run,x1,x2,x3,x4,x5,x6,y")


def journal(folder: Path, budget: int) -> None:
    """A run on a function of which only two variables have an effect."""
    import optscape

    optscape.minimize(lambda x: styblinski_tang(x[:2]), [(-5, 5)] * 6, budget, journal=folder / "run.csv")


def coco_logs(folder: Path, solvers: int) -> None:
    """Copies, under other names, of the logs of Nelder-Mead on 24 functions and 5 instances in 3-D."""
    import cocoex

    from optscape.optimizers.nelder_mead import NelderMead

    if not (logs := folder.with_name("exdata") / "logs").exists():
        with chdir(folder.parent):
            observer = cocoex.Observer("bbob", "result_folder: logs algorithm_name: NAME")
            for problem in cocoex.Suite("bbob", "instances: 1-5", "dimensions: 3"):
                problem.observe_with(observer)
                NelderMead()(problem, budget=600, bounds=[(-5, 5)] * 3)
                problem.free()
    for name in (f"solver{number}" for number in range(solvers)):
        for index in shutil.copytree(logs, folder / name).glob("*.info"):
            index.write_text(index.read_text().replace("NAME", name))


def study(folder: Path, samples: int) -> None:
    """The very points that `optscape run` draws, and its table of solvers."""
    import pandas as pd

    from optscape.core.rows import Case, Request
    from optscape.performance.kerschke2019 import Kerschke2019
    from optscape.probes.sample import Sample
    from optscape.problems.bbob import Bbob

    functions, dimensions, repetitions = study_cases(samples)
    suite, points = Bbob(functions=functions, dimensions=dimensions), {}
    for case in Request(suite.functions, dimensions, suite.instances).cases().tolist():
        for own in (Case(*case[:4], repetition) for repetition in range(repetitions)):
            [batch] = Sample().observe(suite.problem(*own[:3]), own, seed=0)
            points[f"{own.function} {own.dimension} {own.instance} {own.repetition}"] = batch.x[0]
    np.savez(folder / "points.npz", **points)
    table = Kerschke2019().table(suite, {})
    index = pd.MultiIndex.from_tuples(
        [(*problem, solver) for problem in table.problems.tolist() for solver in table.options],
        names=["function", "dimension", "solver"],
    )
    pd.DataFrame({"value": table.values.ravel(), "cost": table.costs.ravel()}, index).to_csv(
        folder / "costs.csv"
    )


if __name__ == "__main__":
    kind, parent, *sizes = sys.argv[1:]
    for size in sizes:
        Path(parent, size).mkdir()
        globals()[kind](Path(parent, size), int(size))
