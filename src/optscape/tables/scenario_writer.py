"""Writes a study as an ASlib scenario."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import yaml

from optscape.core.arrays import Array, Floats
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.representation import FeatureTable
from optscape.core.rows import PROBLEM, locate, was_presolved
from optscape.core.split import Fold
from optscape.core.table import Table
from optscape.evaluation.folding import Folding
from optscape.evaluation.held_out import scorable, tables_of
from optscape.evaluation.leave_out import ByFunction
from optscape.performance.quality import AbsoluteTable
from optscape.performance.timeouts import PENALTY_FACTOR, ParTable, penalised
from optscape.tables.arff import write_arff
from optscape.tables.aslib import DEFAULT_FOLDS
from optscape.tables.scenario import DESCRIPTION

if TYPE_CHECKING:
    from pandas import DataFrame

_INSTANCE = (*PROBLEM, "instance")
_RUN_STATUSES = ("ok", "timeout", "memout", "not_applicable", "crash", "other")
_STEP_STATUSES = ("ok", "timeout", "memout", "presolved", "crash", "unknown", "other")
# The one feature step.
_STEP = "all"
_README = """Exported by optscape from the study {}.
{}
An instance has the results of the runs that the study holds out for it.
With a runtime, feature costs are in its units. A missing feature is undefined on that instance.
"""


def write_scenario(
    folder: Path, name: str, suite: Suite, folding: Folding, table: Table, features: FeatureTable
) -> None:
    """Write a scenario whose instances are the study's problem instances.

    Each has the costs with which the study scores it, so those of its held-out runs. A feature's repetitions
    are the instance's rows.
    """
    import pandas as pd

    instances, fold, results, prices = _held_out(table, _partition(folding))
    names, timed = _names(suite, instances), table.prices() is not None
    index = locate(features.rows, instances, _INSTANCE)
    rows, vectors, index = features.rows[index >= 0], features.values[index >= 0], index[index >= 0]
    key = pd.DataFrame({"instance_id": names[index]})
    key["repetition"] = key.groupby("instance_id").cumcount() + 1
    columns = pd.DataFrame(vectors, columns=list(features.names))
    if len(suite.dimensions) > 1 or not features.names:
        columns["dimension"] = rows["dimension"]

    instance, solver, _ = np.nonzero(~np.isnan(results))
    runs = pd.DataFrame({"instance_id": names[instance], "algorithm": np.array(table.options)[solver]})
    runs.insert(1, "repetition", runs.groupby(["instance_id", "algorithm"]).cumcount() + 1)
    values = results[~np.isnan(results)]
    solved = values < (table.ceiling if timed else np.inf)
    cutoff = max(table.ceiling / PENALTY_FACTOR, float(values[solved].max(initial=0))) if timed else "?"
    measure = _measure(table)
    runs[measure], runs["runstatus"] = values, np.where(solved, "ok", "timeout")

    files: dict[str, tuple[DataFrame, dict[str, Sequence[str]]]] = {
        "algorithm_runs": (runs, {"runstatus": _RUN_STATUSES}),
        "feature_values": (key.join(columns), {}),
        "feature_runstatus": (
            key.assign(**{_STEP: np.where(was_presolved(rows), "presolved", "ok")}),
            {_STEP: _STEP_STATUSES},
        ),
        "feature_costs": (key.assign(**{_STEP: rows["evaluations"] * prices[index]}), {}),
        "cv": (pd.DataFrame({"instance_id": names, "repetition": 1, "fold": fold + 1}), {}),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for stem, (frame, levels) in files.items():
        write_arff(folder / f"{stem}.arff", f"{stem.upper()}_{name}", frame, levels)
    stochastic, repeated = key["repetition"].max() > 1, set(runs["algorithm"][runs["repetition"] > 1])
    description: dict[str, Any] = {
        "scenario_id": name,
        "performance_measures": [measure],
        "maximize": [isinstance(table, AbsoluteTable) and bool(table.maximise)],
        "performance_type": ["runtime" if timed else "solution_quality"],
        "algorithm_cutoff_time": cutoff,
        **dict.fromkeys(("algorithm_cutoff_memory", "features_cutoff_time", "features_cutoff_memory"), "?"),
        "number_of_feature_steps": 1,
        "feature_steps": {_STEP: {"provides": list(columns)}},
        "default_steps": [_STEP],
        "features_deterministic": [] if stochastic else list(columns),
        "features_stochastic": list(columns) if stochastic else [],
        "algorithms_deterministic": [name for name in table.options if name not in repeated],
        "algorithms_stochastic": [name for name in table.options if name in repeated],
        "metainfo_algorithms": {
            name: {"configuration": "", "deterministic": name not in repeated} for name in table.options
        },
    }
    text = yaml.safe_dump(description, sort_keys=False, allow_unicode=True)
    (folder / DESCRIPTION).write_text(text, encoding="utf-8")
    (folder / "readme.txt").write_text(_README.format(name, table.wording.explanation), encoding="utf-8")


def _measure(table: Table) -> str:
    """The name of what `_results` gives."""
    if isinstance(table, AbsoluteTable):
        return "quality"
    return "PAR10" if isinstance(table, ParTable) else "regret" if table.prices() is None else "relERT"


def _results(table: Table) -> Floats:
    """The results to write, of shape (P, K, repetitions). Only timed runs are listed one by one."""
    if isinstance(table, ParTable):
        return penalised(table.times, table.ceiling)
    return (table.values if isinstance(table, AbsoluteTable) else table.costs)[..., None]


def _partition(folding: Folding) -> list[Fold]:
    """The study's first folds if they test each instance once, and otherwise folds of whole functions."""
    cases, folds = folding.study.cases(), folding.folds(None)
    tests = np.zeros(len(cases), dtype=int)
    for count, fold in enumerate(folds, start=1):
        tests += locate(cases, fold.test, _INSTANCE) >= 0
        if count > 1 and (tests == 1).all():
            return folds[:count]
    return ByFunction(folds=DEFAULT_FOLDS).plan(folding.study, folding.seed)


def _held_out(table: Table, folds: list[Fold]) -> list[Array]:
    """The instances that can be scored, with the fold, results and price of a probe of each."""
    parts = []
    for number, fold in enumerate(folds):
        own = tables_of(table, fold, number).test
        instances = np.unique(scorable(fold.test, own)[list(_INSTANCE)])
        index, prices = own.index_of(instances), own.prices()
        price = np.ones(len(index)) if prices is None else prices[index]
        parts.append((instances, np.full(len(index), number), _results(own)[index], price))
    columns = list(map(np.concatenate, zip(*parts, strict=True)))
    if not len(order := np.argsort(columns[0])):
        raise InputError("no instance can be scored on the held-out runs: raise the budget or the runs")
    return [column[order] for column in columns]


def _names(suite: Suite, instances: Array) -> Array:
    """An id such as `f3_d10_i1` for each instance, without the parts that tell no two apart."""
    ids = [suite.identify(*instance) for instance in instances.tolist()]
    varies = [len(set(part)) > 1 for part in zip(*ids, strict=True)]
    names = [
        "_".join(
            [own] * varies[0]
            + [f"f{function}" if isinstance(function, int) else function]
            + [f"d{dimension}"] * varies[2]
            + [f"i{instance}"] * varies[3]
        )
        for own, function, dimension, instance in ids
    ]
    return np.array(names, dtype=object)
