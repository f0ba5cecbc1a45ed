"""Divides the solvers' runs among the parts of a fold, so that no fit sees a run that scores its choices."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Array, Bools
from optscape.core.errors import InputError
from optscape.core.rows import PROBLEM, locate
from optscape.core.split import Fold
from optscape.core.table import Performance, Table
from optscape.evaluation.folding import Folding

#: The instance of each of some runs, or of each of some cases.
Instances = tuple[int, ...]


class FoldTables(NamedTuple):
    """The table of each part of a fold, made from that part's runs alone."""

    train: Table
    validation: Table
    test: Table


def tables_of(table: Table, fold: Fold, number: int) -> FoldTables:
    """Return the tables of a split's fold of this `number`. A table of averages serves all three parts.

    A fit's penalty comes from its training runs. Tests keep the whole table's, so that all have one scale.
    """
    if not table.runs.size:
        return FoldTables(table, table, table)
    made, divide = table.made, cache(partial(_divide, number))
    kept = np.zeros((3, *made.shape), dtype=bool)
    parts = (_instances_by_problem(cases, table) for cases in (fold.train, fold.validation, fold.test))
    for row, cases in enumerate(zip(*parts, strict=True)):
        for column, own in enumerate(made[row]):
            kept[:, row, column, own] = divide(
                tuple(table.runs["instance"][row, column, own].tolist()), *cases
            )
    train = table.over(kept[0])
    return FoldTables(train, table.over(kept[1], train.ceiling), table.over(kept[2], table.ceiling))


def scorable(cases: Array, table: Table) -> Array:
    """Return the cases whose problems the table can score."""
    return cases[locate(cases, table.scorable, table.key) >= 0]


def require_runs_to_hold_out(performance: Performance, folding: Folding) -> None:
    """Refuse, before any solver has run, a split that would have to divide a problem's single run."""
    runs = [getattr(benchmark, "runs", 0) for benchmark in performance.benchmarks().values()]
    if 1 in runs and len(folding.study.instances) == 1:
        folds = folding.split.plan(folding.study, folding.seed)
        if any((locate(fold.test, fold.train, PROBLEM) >= 0).any() for fold in folds):
            raise InputError(
                "the split tests problems that it also trains on, so each solver needs a run to learn "
                "from and another to be scored on: raise performance.runs, or add suite.instances"
            )


def _instances_by_problem(cases: Array, table: Table) -> list[Instances]:
    index = locate(cases, table.problems, table.key)
    return [tuple(cases["instance"][index == row].tolist()) for row in range(len(table.problems))]


def _divide(number: int, runs: Instances, train: Instances, validation: Instances, test: Instances) -> Bools:
    """Return which of one solver's runs on one problem train, validate and test, with shape (3, runs)."""
    parts = np.zeros((3, len(runs)), dtype=bool)
    parts[2], fitted = _hold_out(number, runs, test, train + validation)
    rest = tuple(np.array(runs)[fitted].tolist())
    parts[1, fitted], parts[0, fitted] = _hold_out(number, rest, validation, train)
    return parts


def _hold_out(number: int, runs: Instances, held: Instances, others: Instances) -> tuple[Bools, Bools]:
    """Return which runs go with a problem's `held` cases, and which with its `others`."""
    if not held or not others or len(runs) < 2:
        return np.full(len(runs), bool(held)), np.full(len(runs), bool(others))
    chosen = np.isin(runs, held)
    if not (set(held).isdisjoint(others) and 0 < chosen.sum() < len(runs)):
        # Instances do not tell the two apart, so seeds do. Each fold holds out other ones.
        seeds = [runs[:place].count(instance) for place, instance in enumerate(runs)]
        count = np.clip(round(len(runs) * len(held) / (len(held) + len(others))), 1, len(runs) // 2)
        order = np.roll(np.argsort(seeds, kind="stable"), number * count)
        chosen = np.isin(np.arange(len(runs)), order[-count:])
    return chosen, ~chosen
