"""Cases and rows: how a study numbers what it probes and what it predicts.

A *case* is one use of a probe on one problem instance. It yields one *row* (a sample) or many (the
populations of a run). Both are numpy record arrays of integers, which also seed the random streams. A
function's number is its place in the study's suite, and `Suite.identify` gives the problem's identity.
Several suites are numbered one after another.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints


class Case(NamedTuple):
    """One use of a probe on one problem instance."""

    function: int
    dimension: int
    instance: int
    #: Which of the probe's random configurations; 0 for a probe that has none.
    config: int
    repetition: int


CASE = np.dtype([(name, np.int32) for name in Case._fields])
#: A case, the row's `step` in its run, and the `evaluations` spent up to and including that step.
ROW = np.dtype([*CASE.descr, ("step", np.int32), ("evaluations", np.int64)])
#: A row of a table of features. Its cost may be a time, and computing it may have solved the problem.
COSTED_ROW = np.dtype([*CASE.descr, ("step", np.int32), ("evaluations", np.float64), ("presolved", np.bool_)])
#: The fields that number a problem, which is a function in one dimension. A table has a row for each.
PROBLEM = ("function", "dimension")

#: In a study of several suites, each has this many numbers for its functions.
FUNCTIONS_PER_SUITE = 1_000_000

# Far above any probe's own configurations, so that the two never meet.
_FIRST_FRESH_CONFIG = 1_000_000


class Block(NamedTuple):
    """The functions and instances that one suite has in one dimension."""

    functions: tuple[int, ...]
    dimension: int
    instances: tuple[int, ...]


@dataclass(frozen=True)
class Request:
    """The cases to probe: every combination of these values."""

    functions: tuple[int, ...]
    dimensions: tuple[int, ...]
    instances: tuple[int, ...]
    #: None gives each instance a configuration of its own, which no other request has.
    configs: tuple[int, ...] | None = (0,)
    repetitions: tuple[int, ...] = (0,)
    #: Pairs of functions that a split keeps together, as in `Suite.twins`.
    twins: tuple[tuple[int, int], ...] = ()
    #: For recorded samples, the combinations that exist, as in `Suite.recorded`.
    recorded: tuple[tuple[int, int, int, int, int], ...] = ()
    #: What exists, where there are several suites or a function lacks a dimension. Instances that no
    #: block lists, such as further ones to train on, exist in all blocks.
    blocks: tuple[Block, ...] = ()
    #: Where there are several suites, each one's name with its functions.
    suites: tuple[tuple[str, tuple[int, ...]], ...] = ()
    #: Functions, each with its `Suite.ingredients`.
    ingredients: tuple[tuple[int, tuple[str, ...]], ...] = ()

    def cases(self) -> Array:
        """Return the cases, as records of `CASE`."""
        if self.blocks:
            parts = [self.within(block).cases() for block in self.blocks]
            return np.sort(np.concatenate(parts), order=Case._fields)
        if self.recorded:
            return self._recorded_cases()
        axes = self.functions, self.dimensions, self.instances, self.configs or (0,), self.repetitions
        cases = np.empty(prod(map(len, axes)), dtype=CASE)
        for name, values in zip(Case._fields, np.meshgrid(*axes, indexing="ij"), strict=True):
            cases[name] = values.ravel()
        if self.configs is None:
            cases["config"] = _FIRST_FRESH_CONFIG + cases["instance"]
        return cases

    def _recorded_cases(self) -> Array:
        """Those of the recorded cases that are asked for. They may be few of all the combinations."""
        spans = ((f, d, range(first, last + 1), runs) for f, d, first, last, runs in self.recorded)
        known = [(f, d, i, 0, r) for f, d, instances, runs in spans for i in instances for r in range(runs)]
        cases = np.array(sorted(known), dtype=CASE)
        axes = self.functions, self.dimensions, self.instances, (0,), self.repetitions
        return cases[
            np.all([np.isin(cases[name], own) for name, own in zip(Case._fields, axes, strict=True)], axis=0)
        ]

    def within(self, block: Block) -> "Request":
        """Return the request for those of the cases that lie in one block."""
        lacking = {i for other in self.blocks for i in other.instances} - set(block.instances)
        return Request(
            tuple(sorted(set(self.functions) & set(block.functions))),
            (block.dimension,) if block.dimension in self.dimensions else (),
            tuple(instance for instance in self.instances if instance not in lacking),
            self.configs,
            self.repetitions,
            recorded=self.recorded,
        )

    def suite_of(self) -> dict[int, str]:
        """Return the name of each function's suite, or nothing if there is just one suite."""
        return {function: name for name, functions in self.suites for function in functions}

    def distinct(self, cases: Array) -> Array:
        """Return a copy of the cases in which twins, being one function, have one number."""
        distinct = cases.copy()
        for function, twin in self.twins:
            if function in self.functions:
                distinct["function"][cases["function"] == twin] = function
        return distinct

    def related(self, cases: Array, others: Array) -> Bools:
        """Return whether each case's function is a part of one of the others', or has one of them as a part.

        A function is a part of another that has all of its ingredients.
        """
        ingredients = {function: frozenset(names) for function, names in self.ingredients}
        held = {ingredients[f] for f in np.unique(others["function"]).tolist() if f in ingredients}
        related = [f for f, own in ingredients.items() if any(own <= one or one <= own for one in held)]
        return np.isin(cases["function"], related)

    def afresh(self, instances: Iterable[int], repetitions: int) -> "Request":
        """Return the same problems on other instances, with new configurations if the probe has any."""
        return replace(
            self,
            instances=tuple(instances),
            configs=(0,) if self.configs == (0,) else None,
            repetitions=tuple(range(repetitions)),
        )


def rows_of(cases: Array, steps: Ints | int = 0, evaluations: Ints | int = 0) -> Array:
    """Return one record of `ROW` for each case."""
    rows = np.empty(len(cases), dtype=ROW)
    for name in Case._fields:
        rows[name] = cases[name]
    rows["step"], rows["evaluations"] = steps, evaluations
    return rows


def costed_rows(cases: Array, costs: Floats, presolved: Bools | bool = False) -> Array:
    """Return one record of `COSTED_ROW` for each case."""
    rows = np.zeros(len(cases), dtype=COSTED_ROW)
    rows[list(Case._fields)], rows["evaluations"], rows["presolved"] = cases, costs, presolved
    return rows


def was_presolved(rows: Array) -> Bools:
    """Return whether computing each row's features solved its problem."""
    return rows["presolved"] if "presolved" in (rows.dtype.names or ()) else np.zeros(len(rows), dtype=bool)


def locate(records: Array, among: Array, fields: tuple[str, ...] = Case._fields) -> Ints:
    """Return, for each record, the index of one in `among` that agrees with it on `fields`, or -1."""
    if not len(among):
        return np.full(len(records), -1)
    # Only `among` is sorted, because it is usually far smaller than `records`.
    known, keys = np.zeros(len(among), dtype=np.int64), np.zeros(len(records), dtype=np.int64)
    found = np.ones(len(records), dtype=bool)
    for name in fields:
        values, codes = np.unique(among[name], return_inverse=True)
        places = np.searchsorted(values[:-1], records[name])
        found &= values[places] == records[name]
        known, keys = known * len(values) + codes, keys * len(values) + places
    order = np.argsort(known)
    places = order[np.searchsorted(known[order][:-1], keys)]
    return np.where(found & (known[places] == keys), places, -1)
