"""What leaves a finished study: a method as a `Selector`, its features, or the solvers' runs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from optscape.core.errors import InputError
from optscape.core.examples import slices
from optscape.core.representation import LearnedRepresentation
from optscape.core.rows import ROW
from optscape.core.seeds import stream
from optscape.core.targets import build, describe, name_of, use_project
from optscape.evaluation.folding import RowChoice
from optscape.optimizers.base import Optimizer
from optscape.performance.files.coco_writer import write_coco
from optscape.performance.live import TargetRuns
from optscape.pipeline import store
from optscape.pipeline.planning.experiment import Experiment, FinalExperiment
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import Entry, Study
from optscape.pipeline.running.runner import make
from optscape.pipeline.stages.per_fold import fold_key, load_fold
from optscape.pipeline.stages.score import rows_role
from optscape.pipeline.store.job import Job
from optscape.pipeline.store.pool import Pool
from optscape.solve.predict import input_names
from optscape.solve.selector import POOLED, Fitted, Selector


def export(
    name: str, method: str | None = None, split: str | None = None, seed: int | None = None
) -> Selector:
    """Fit a method of `results/<name>/` once more, test rows included, by default with its first split."""
    return fit_selector(finished_entry(name, method, split, seed), Path(name).name)


def fit_selector(entry: Entry, study: str) -> Selector:
    experiment = entry.experiment
    if experiment.model.sees_test_costs:
        raise InputError(f"{entry.method} looks up the answer, and so cannot decide on a new problem")
    score = score_job(entry._replace(experiment=FinalExperiment(**dict(experiment))))
    for job in score.inputs["fit"]:
        make(job)
    table = store.load_table(score.inputs["performance"][0].output)
    scopes, rows = experiment.folding.scopes(), score.inputs["fit"][0].inputs["rows"]
    pretraining = [job for row in rows[:1] for job in row.inputs.get("pretrain", ())]
    runnable = {
        name: getattr(runs, "optimizer", None) for name, runs in experiment.performance.benchmarks().items()
    }
    return Selector(
        probe=experiment.probe,
        representation=experiment.representation,
        model=experiment.model,
        options=table.options,
        fits={
            d or POOLED: _fitted(experiment, job, d)
            for d, job in zip(scopes, score.inputs["fit"], strict=True)
        },
        dimensions=experiment.suite.dimensions,
        solvers={name: solver for name, solver in runnable.items() if isinstance(solver, Optimizer)},
        pretrained=store.load(pretraining[0].output) if pretraining else {},
        merged=experiment.folding.merged,
        about={
            "study": study,
            "method": entry.method,
            "split": entry.split,
            "seed": experiment.seed,
            "suite": describe(experiment.suite),
            "performance": describe(experiment.performance),
        },
    )


def export_features(entry: Entry) -> tuple[list[str], Iterator[list[Any]]]:
    """A header, and a line for each of the study's rows. A learned code comes from `export`'s fit."""
    experiment, representation = entry.experiment, entry.experiment.representation
    if representation is None or representation.gives not in ("vector", "matrix"):
        raise InputError(f"{entry.method} reads no vector; `optscape.load` reads its artefacts")
    final = FinalExperiment(**dict(experiment.replace(split=experiment.split.for_fitting())))
    score, folding = score_job(entry._replace(experiment=final)), final.folding
    parts = []
    for scope, fit in zip(folding.scopes(), score.inputs["fit"], strict=True):
        paths = [make(job) for job in score.inputs[rows_role(scope)]]
        rows, values = Pool(paths, representation, folding.merged).draw(
            folding.study.cases(), RowChoice(), stream(0)
        )
        if isinstance(representation, LearnedRepresentation):
            values = representation.encode(
                load_fold([make(fit.inputs["learn"][0])], fold_key(scope, 0)), values
            )
        parts.append((rows, values))
    width = max(int(np.prod(values.shape[1:])) for _, values in parts)
    stored = _stored_columns(paths[0]) if not isinstance(representation, LearnedRepresentation) else []
    names = dict(enumerate(experiment.suite.names_in(dict(experiment.suite)), start=1))
    lines = (
        [names.get(function, function), *rest, *vector, *[""] * (width - len(vector))]
        for rows, values in parts
        for some in slices(len(rows), 4096)
        for (function, *rest), vector in zip(
            rows[some].tolist(), values[some].reshape(len(some), -1).tolist(), strict=True
        )
    )
    return [*(ROW.names or ()), *input_names(stored, width)], lines


def export_runs(entry: Entry, folder: Path) -> None:
    """A folder of COCO logs for each live solver."""
    suite, benchmarks = entry.experiment.suite, score_job(entry).inputs["performance"][0].inputs
    kinds = entry.experiment.performance.benchmarks().values()
    if not kinds or not all(isinstance(kind, TargetRuns) for kind in kinds):
        raise InputError("COCO logs are made of the runs of performance=live, and this study has none")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not empty; name a new folder")
    for solver, jobs in benchmarks.items():
        for job in jobs:
            write_coco(folder / solver, solver, suite, store.load(make(job)))


def _stored_columns(path: Path) -> list[str]:
    with store.reading(path) as file:
        return store.read(file["columns"]).tolist() if "columns" in file else []


def finished_entry(name: str, method: str | None, split: str | None = None, seed: int | None = None) -> Entry:
    """From the settings that the study wrote down, so that later edits to conf/ cannot reach it."""
    path = store.STORE.parent / Path(name).name / "config.yaml"
    if not path.is_file():
        finished = ", ".join(sorted(other.parent.name for other in store.STORE.parent.glob("*/config.yaml")))
        raise InputError(f"there is no {path}; the finished studies in this folder: {finished or 'none'}")
    use_project(Path.cwd())
    methods = yaml.safe_load(path.read_text(encoding="utf-8"))["methods"]
    learned = [name for name, settings in methods.items() if "representation" in settings]
    if method is None and len(learned) != 1:
        raise InputError(f"name one of the study's methods: {', '.join(learned or methods)}")
    settings = methods[method := _one_of("method", method or learned[0], list(methods))]
    splits, seeds = settings.pop("splits"), settings.pop("seeds")
    split = _one_of("split", split, list(splits))
    # A baseline runs no probe, and config.yaml leaves it out.
    unprobed = {"probe": {"_target_": "probe/lhs"}, "representation": None}
    tree = unprobed | settings | {"split": splits[split], "seed": _one_of("seed", seed, seeds)}
    experiment = build({"_target_": name_of(Experiment), **tree})
    return Entry(method, split, experiment)


def score_job(entry: Entry) -> Job:
    """The job whose inputs, and theirs, are all that one experiment computes."""
    return Plan(Study("export", [entry])).scores[0]


def _fitted(experiment: Experiment, fit: Job, dimension: int | None) -> Fitted:
    key, learn = fold_key(dimension, 0), [make(job) for job in fit.inputs.get("learn", ())]
    shapes = {Pool([make(job)], experiment.representation).shape for job in fit.inputs["rows"]}
    return Fitted(
        model=load_fold([fit.output], key),
        representation=load_fold(learn, key) if learn else {},
        shape=tuple(np.max(list(shapes), axis=0).tolist()) if shapes else (),
        padded=len(shapes) > 1,
    )


def _one_of(what: str, wanted: Any, valid: list[Any]) -> Any:
    if wanted is not None and wanted not in valid:
        raise InputError(f"unknown {what} '{wanted}'; valid choices: {', '.join(map(str, valid))}")
    return valid[0] if wanted is None else wanted
