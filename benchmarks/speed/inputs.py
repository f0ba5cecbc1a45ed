"""Writes the tasks' inputs, in a process of its own: `python inputs.py KIND FOLDER SIZE...`."""

import shutil
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np
from programs import styblinski_tang
from scripts import FOLDS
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

    run = optscape.minimize(
        lambda x: styblinski_tang(x[:2]), [(-5, 5)] * 6, budget, journal=folder / "run.csv"
    )
    np.savez(folder / "run.npz", x=run.xs, y=run.ys)


def _tables(problems: int) -> tuple[Any, Any]:
    """25 features, and the running times of 12 solvers, which depend on them in part."""
    import pandas as pd

    rng, ids = np.random.default_rng(0), pd.Index([f"p{n}" for n in range(problems)], name="id")
    features = rng.normal(size=(problems, 25))
    times = np.exp(3 + features[:, :4] @ rng.normal(size=(4, 12)) + rng.normal(size=(problems, 12)))
    return pd.DataFrame(features, ids).add_prefix("x"), pd.DataFrame(times, ids).add_prefix("s")


def tables(folder: Path, problems: int) -> None:
    for name, table in zip(("features.csv", "results.csv"), _tables(problems), strict=True):
        table.to_csv(folder / name)


def scenario(folder: Path, problems: int, cutoff: int = 100) -> None:
    """The same tables as an ASlib scenario."""
    import yaml

    features, times = _tables(problems)
    runs = times.clip(upper=cutoff).melt(var_name="algorithm", value_name="runtime", ignore_index=False)
    runs["runstatus"] = np.where(runs["runtime"] < cutoff, "ok", "timeout")
    folds = features[[]].assign(fold=np.arange(problems) % FOLDS + 1)
    for name, table in {"feature_values": features, "algorithm_runs": runs, "cv": folds}.items():
        table = table.reset_index(names="instance_id")
        table.insert(1, "repetition", 1)
        kinds = {column: "NUMERIC" if table[column].dtype.kind in "fi" else "STRING" for column in table}
        header = [f"@RELATION {name}", *(f"@ATTRIBUTE {column} {kinds[column]}" for column in table), "@DATA"]
        (folder / f"{name}.arff").write_text("\n".join([*header, table.to_csv(header=False, index=False)]))
    description = {
        "scenario_id": "drawn",
        "performance_measures": ["runtime"],
        "performance_type": ["runtime"],
        "maximize": [False],
        "algorithm_cutoff_time": cutoff,
        "feature_steps": {"all": {"provides": list(features)}},
        "default_steps": ["all"],
    }
    (folder / "description.txt").write_text(yaml.safe_dump(description))


def coco_logs(folder: Path, solvers: int) -> None:
    """Copies, under other names, of the logs of Nelder-Mead on 24 functions and 5 instances in 3-D."""
    import cocoex

    from optscape.optimizers.nelder_mead import NelderMead

    if not (logs := folder.with_name("exdata") / "logs").exists():
        with chdir(folder.parent):
            observer = cocoex.Observer("bbob", "result_folder: logs algorithm_name: NAME")
            for problem in cocoex.Suite("bbob", "instances: 101-105", "dimensions: 3"):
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
