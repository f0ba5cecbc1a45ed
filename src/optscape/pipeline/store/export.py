"""What leaves a finished study: a method as a `Selector`, its features, the solvers' runs, or a scenario."""

from collections.abc import Iterator
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from optscape.core.arrays import Array, Floats
from optscape.core.errors import InputError
from optscape.core.examples import slices
from optscape.core.representation import FeatureTable, LearnedRepresentation, StoredFeatures
from optscape.core.rows import ROW, rows_of
from optscape.core.seeds import stream
from optscape.core.targets import build, describe, name_of, use_project
from optscape.evaluation.folding import RowChoice
from optscape.optimizers.base import Optimizer
from optscape.performance.benchmark.trace_file import TRACE_FILE, read_traces
from optscape.performance.files.coco_writer import write_coco, write_traces_as_coco
from optscape.performance.live import TargetRuns
from optscape.pipeline import store
from optscape.pipeline.planning.experiment import Experiment, FinalExperiment
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import Entry, Study
from optscape.pipeline.running.runner import make
from optscape.pipeline.stages.per_fold import fold_key, load_fold
from optscape.pipeline.stages.score import rows_role
from optscape.pipeline.store import publish
from optscape.pipeline.store.job import Job
from optscape.pipeline.store.pool import Pool
from optscape.solve.predict import input_names
from optscape.solve.selector import POOLED, Fitted, Selector
from optscape.tables.scenario_writer import write_scenario

_BATCH_ROWS = 1024


def results_folder(name: str) -> Path:
    """The folder of a finished study, from a name such as `mine`, `results/mine` or `mine/earlier/1`."""
    parts = Path(name).parts
    folder = store.STORE.parent.joinpath(*parts[-3 if parts[-2:-1] == ("earlier",) else -1 :])
    if not (path := folder / "config.yaml").is_file():
        finished = ", ".join(sorted(other.parent.name for other in store.STORE.parent.glob("*/config.yaml")))
        raise InputError(f"there is no {path}; the finished studies in this folder: {finished or 'none'}")
    return folder


def is_benchmark(folder: Path) -> bool:
    """Whether a study's results compare solvers with no selector."""
    return (folder / TRACE_FILE).is_file()


def finished_entry(
    name: str, method: str | None, split: str | None = None, seed: int | None = None, or_first: bool = False
) -> Entry:
    """One experiment of a study, by default with its first split and seed.

    It is built from the study's config.yaml, which later edits to conf/ cannot reach. A method that the
    latest run lacks comes from the last earlier run that had it. With `or_first`, a study of
    several methods needs no name of one.
    """
    use_project(Path.cwd())
    if not (methods := _methods(folder := results_folder(name))):
        if (policy := folder / store.POLICY).is_file():
            raise InputError(f"{name} has no methods, and its policy needs no export: use selector={policy}")
        raise InputError(f"{name} is a benchmark, which has no methods: only --coco exports its runs")
    learned = [name for name, settings in methods.items() if "representation" in settings]
    if method is None and len(learned) != 1 and not or_first:
        raise InputError(f"name one of the study's methods: {', '.join(learned or methods)}")
    for earlier in publish.earlier_reports(folder):
        methods = methods if method in (None, *methods) else _methods(earlier) | methods
    settings = methods[method := _one_of("method", method or [*learned, *methods][0], list(methods))]
    splits, seed = settings.pop("splits"), _one_of("seed", seed, settings.pop("seeds"))
    split = _one_of("split", split, list(splits))
    # A baseline runs no probe, and config.yaml leaves it out.
    defaults = {"_target_": name_of(Experiment), "probe": {"_target_": "probe/lhs"}, "representation": None}
    return Entry(method, split, build(defaults | settings | {"split": splits[split], "seed": seed}))


def export(name: str, method: str | None = None, **which: Any) -> Selector:
    """Fit a `finished_entry` once more, on the test rows too, and pack all that it needs to decide."""
    study, entry = results_folder(name).parts[1], finished_entry(name, method, **which)
    experiment = entry.experiment
    if experiment.model.sees_test_costs:
        raise InputError(f"{entry.method} looks up the answer, and so cannot decide on a new problem")
    inputs = score_job(entry._replace(experiment=FinalExperiment(**dict(experiment)))).inputs
    fits = dict(zip(experiment.folding.scopes(), inputs["fit"], strict=True))
    pretraining = [job for rows in inputs["fit"][0].inputs["rows"] for job in rows.inputs.get("pretrain", ())]
    solvers = {name: getattr(b, "optimizer", None) for name, b in experiment.performance.benchmarks().items()}
    about: dict[str, Any] = {
        "study": study,
        "method": entry.method,
        "split": entry.split,
        "seed": experiment.seed,
    }
    if isinstance(experiment.representation, StoredFeatures):
        about["features"] = list(experiment.representation.look_up(experiment.suite).names)
    return Selector(
        probe=experiment.probe,
        representation=experiment.representation,
        model=experiment.model,
        options=store.load_table(make(inputs["performance"][0])).options,
        fits={scope or POOLED: _fitted(experiment, fit, scope) for scope, fit in fits.items()},
        dimensions=experiment.suite.dimensions,
        solvers={name: solver for name, solver in solvers.items() if isinstance(solver, Optimizer)},
        pretrained=store.load(make(pretraining[0])) if pretraining else {},
        merged=experiment.folding.merged,
        about=about | describe({"suite": experiment.suite, "performance": experiment.performance}),
    )


def reads_vector(entry: Entry) -> bool:
    """Whether a method's inputs fit in a table."""
    representation = entry.experiment.representation
    return representation is not None and representation.gives in ("vector", "matrix")


def _features(entry: Entry) -> tuple[list[str], Iterator[tuple[Array, Floats]]]:
    """The features' names, and batches of the study's rows with theirs. A learned code is the final fit's."""
    experiment, representation = entry.experiment, entry.experiment.representation
    final = FinalExperiment(**dict(experiment.replace(split=experiment.split.for_fitting())))
    inputs, folding, parts = score_job(entry._replace(experiment=final)).inputs, final.folding, []
    for scope, fit in zip(folding.scopes(), inputs["fit"], strict=True):
        pool = Pool([make(job) for job in inputs[rows_role(scope)]], representation, folding.merged)
        rows, values = pool.draw(folding.study.cases(), RowChoice(), stream(0))
        columns = pool.files[0].columns
        if isinstance(representation, LearnedRepresentation):
            learned = load_fold([make(fit.inputs["learn"][0])], fold_key(scope, 0))
            values, columns = representation.encode(learned, values), []
        parts.append((rows, values))
    width = max(prod(values.shape[1:]) for _, values in parts)
    batches = (
        (rows[some], values[some].reshape(len(some), -1))
        for rows, values in parts
        for some in slices(len(rows), _BATCH_ROWS)
    )
    return input_names(columns, width), batches


def export_features(entry: Entry) -> tuple[list[str], Iterator[list[Any]]]:
    """A header, and the features of each of the study's rows."""
    if not reads_vector(entry):
        raise InputError(f"{entry.method} reads no vector; `optscape.load` reads its artefacts")
    (columns, batches), fields = _features(entry), list(ROW.names or ())
    suite, several = entry.experiment.suite, len(entry.experiment.suite.functions_by_suite()) > 1
    names = {function: suite.identify(function, 0)[0 if several else 1 : 2] for function in suite.functions}
    table = (
        [*names[function], *rest, *vector, *[""] * (len(columns) - len(vector))]
        for rows, values in batches
        for (function, *rest), vector in zip(rows[fields].tolist(), values.tolist(), strict=True)
    )
    return [*["suite"] * several, *fields, *columns], table


def export_scenario(entry: Entry, name: str, folder: Path) -> None:
    """Write the study as an ASlib scenario, with the method's features if it reads any."""
    experiment = entry.experiment
    rows = rows_of(experiment.folding.study.cases())
    features = FeatureTable(rows, np.empty((len(rows), 0)), ())
    if reads_vector(entry):
        columns, batches = _features(entry)
        parts, values = zip(*batches, strict=True)
        padded = [np.pad(v, [(0, 0), (0, len(columns) - v.shape[1])], constant_values=np.nan) for v in values]
        features = FeatureTable(np.concatenate(parts), np.concatenate(padded), tuple(columns))
    table = store.load_table(make(score_job(entry).inputs["performance"][0]))
    write_scenario(folder, name, experiment.suite, experiment.folding, table, features)


def export_runs(entry: Entry, folder: Path) -> None:
    """Write a folder of COCO logs for each live solver, within one for each suite if there are several."""
    suite, kinds = entry.experiment.suite, entry.experiment.performance.benchmarks().values()
    if not kinds or not all(isinstance(kind, TargetRuns) for kind in kinds):
        raise InputError("COCO logs are made of the runs of performance=live, and this study has none")
    for solver, jobs in score_job(entry).inputs["performance"][0].inputs.items():
        for part, job in zip(suite.parts(), jobs, strict=True):
            own = folder / part.name if len(suite.each()) > 1 else folder
            write_coco(own / solver, solver, part.suite, store.load(make(job)))


def export_traces(results: Path, folder: Path) -> None:
    """Write a benchmark's runs as `export_runs` does."""
    use_project(Path.cwd())
    settings = yaml.safe_load((results / "config.yaml").read_bytes())
    if settings["performance"]["stop_at_target"]:
        raise InputError("these runs stopped at their last target, which COCO would take for failures")
    if not (runs := list(read_traces(results / TRACE_FILE))):
        raise InputError(f"{results} has no runs but those of the logs that it read")
    for name, suite in (suites := build(settings["suite"]).each()).items():
        own = [(solver, trace) for solver, trace in runs if trace.problem.suite == name]
        write_traces_as_coco(folder / name if len(suites) > 1 else folder, suite, own)


def score_job(entry: Entry) -> Job:
    """The job whose inputs, and theirs, are all that one experiment computes."""
    return Plan(Study("export", [entry])).scores[0]


def _methods(folder: Path) -> dict[str, Any]:
    try:
        config = yaml.safe_load((folder / "config.yaml").read_bytes())
        # A benchmark has no methods, and keeps its solvers at the top.
        return {} if "performance" in config and "methods" not in config else dict(config["methods"])
    except FileNotFoundError:
        return {}
    except (yaml.YAMLError, KeyError, TypeError, ValueError):
        raise InputError(f"{folder / 'config.yaml'} is damaged: delete it, and run the study again") from None


def _fitted(experiment: Experiment, fit: Job, dimension: int | None) -> Fitted:
    key, learn = fold_key(dimension, 0), [make(job) for job in fit.inputs.get("learn", ())]
    shapes = {Pool([make(job)], experiment.representation).shape for job in fit.inputs["rows"]}
    return Fitted(
        model=load_fold([make(fit)], key),
        representation=load_fold(learn, key) if learn else {},
        shape=tuple(map(max, zip(*shapes, strict=True))),
        padded=len(shapes) > 1,
    )


def _one_of(what: str, wanted: Any, valid: list[Any]) -> Any:
    if wanted is not None and wanted not in valid:
        raise InputError(f"unknown {what} '{wanted}'; valid choices: {', '.join(map(str, valid))}")
    return valid[0] if wanted is None else wanted
