"""`representation=table`: features from files, with what they cost."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import NonNegativeFloat

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.errors import InputError
from optscape.core.names import from_text, some
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem, Suite
from optscape.core.provenance.fingerprint import digest
from optscape.core.representation import FeatureTable, StoredFeatures
from optscape.core.rows import CASE, ROW, Case, costed_rows
from optscape.core.sheets.sheet import SUMMARY, Sheet
from optscape.core.table import Performance
from optscape.representations.feature_sets import Feature, FeatureChoice, short_names
from optscape.tables import ids
from optscape.tables.ids import IdColumns
from optscape.tables.results import TableResults
from optscape.tables.suite import ListedSuite, Paths, TableSuite

if TYPE_CHECKING:
    from pandas import DataFrame

# The names of a column that gives the answer away, as `_words` joins them.
_ANSWER = (
    r"best|winner|label|class|target|vbs|oracle"
    r"|(best|winning|chosen|selected|optimal)(solver|algorithm|algo?|optimi[sz]er|method|config(uration)?).*"
)


class NoProbe(Probe):
    """Stands in for the probe of a method whose features were computed elsewhere."""

    gives = "table"
    draws = "recording"

    repetitions: Literal[1] = 1
    stored: Literal[False] = False

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        raise InputError("this method reads its features from a table, and cannot probe a function")


def cases_of(listing: "DataFrame") -> Array:
    """Return a record of `CASE` for each row of a `ListedSuite.listing`."""
    numbers = listing.assign(config=0)[["number", "dimension", "instance", "config", "repeat"]]
    return np.array(list(map(tuple, numbers.to_numpy())), dtype=CASE)


def rows_for(suite: ListedSuite, own: "DataFrame", path: object) -> Ints:
    """Return the row of a file that belongs to each of the suite's cases. `own` holds the file's ids."""
    listing = suite.listing()
    ids.require_in(listing[ids.shared_key(listing, own)], "the study", own, path)
    rows = listing.merge(own.assign(row=np.arange(len(own))), on=ids.shared_key(listing, own), how="left")
    if len(rows) > len(listing):
        raise InputError(f"{path} has repetitions, which the features lack")
    return rows["row"].to_numpy()


class TableFeatures(FeatureChoice, StoredFeatures):
    """Features from one or more tables, side by side. It also takes the parameters of `FeatureChoice`.

    Parameters
    ----------
    path : str or list of str
        The tables. Each is a set of features, named as its file without the suffix.
    costs : float or str, optional
        What a row of features costs, in the units of the results: one number for all rows, the name of a
        column, or a table with the same ids. By default, a column named `cost` or `evaluations`, if any.
    """

    path: Paths
    costs: NonNegativeFloat | str | None = None

    def files(self) -> tuple[Path, ...]:
        return tuple(map(ids.existing, [*self.path, *filter(None, [self._cost_file()])]))

    def check_study(self, suite: Suite, performance: Performance) -> None:
        """Refuse features that lack one of the suite's ids, or that hold what may be no feature."""
        _check(self, suite, performance, tuple(map(digest, self.files())))

    def look_up(self, suite: Suite) -> FeatureTable:
        tables, chosen = self._tables(suite), self._chosen(suite)
        values, costs = [], np.full(len(cases := cases_of(_tables_suite(suite).listing())), 0.0)
        for path, (table, own) in tables.items():
            rows, columns = rows_for(_tables_suite(suite), own, path), [c for _, p, c in chosen if p == path]
            values.append(table.sheet.numbers(columns, failures=True)[rows])
            if columns and (column := self._cost_column(table)) is not None:
                costs += _costs(table.sheet, [column])[rows]
        if isinstance(self.costs, float):
            costs += self.costs
        elif path := self._cost_file() or "":
            costs += self._costs_from_file(_tables_suite(suite), path)
        elif self.costs and all(self._cost_column(table) is None for table, _ in tables.values()):
            raise InputError(f"representation.costs: there is no file and no column named '{self.costs}'")
        names = short_names([feature for feature, *_ in chosen])
        return FeatureTable(costed_rows(cases, costs), np.hstack(values), names)

    def _tables(self, suite: Suite) -> dict[str, tuple[IdColumns, "DataFrame"]]:
        return {path: _tables_suite(suite).feature_table(path) for path in self.path}

    def _all(self, suite: Suite) -> list[tuple[Feature, str, int]]:
        """Every column that could be a feature, with its file and its place there."""
        return [
            (Feature(Path(path).stem, from_text(table.sheet.header[column])), path, column)
            for path, (table, _) in self._tables(suite).items()
            for column in sorted(set(table.others) - {self._cost_column(table), *_bookkeeping(table.sheet)})
        ]

    def _chosen(self, suite: Suite) -> list[tuple[Feature, str, int]]:
        columns = self._all(suite)
        return [columns[index] for index in self.choose([feature for feature, *_ in columns])]

    def _cost_file(self) -> str | None:
        return self.costs if isinstance(self.costs, str) and Path(self.costs).expanduser().is_file() else None

    def _cost_column(self, table: IdColumns) -> int | None:
        if self.costs is None:
            return table.known.get("cost")
        header = [name.lower() for name in table.sheet.header]
        return header.index(name) if (name := str(self.costs).lower()) in header else None

    def _costs_from_file(self, suite: TableSuite, path: str) -> Floats:
        """The sum of a table's columns, but for those that are named after features which are not used."""
        (sheet, known, others), own = suite.feature_table(path)
        every, used = (
            [feature for feature, *_ in found] for found in (self._all(suite), self._chosen(suite))
        )

        def is_paid(column: int) -> bool:
            name = from_text(sheet.header[column])
            return any(f.matches(name) for f in used) or not any(f.matches(name) for f in every)

        columns = [*others, *([known["cost"]] if "cost" in known else [])]
        # Beside the parts, their total would charge each of them twice.
        totals = sheet.matching(f"{SUMMARY}|total .*")
        columns = list(filter(is_paid, [column for column in columns if column not in totals] or columns))
        return _costs(sheet, columns)[rows_for(suite, own, path)]

    def require_only_features(self, suite: Suite, performance: Performance) -> None:
        """Refuse to take a solver's results, or columns that describe a problem's making, unasked."""
        tables, chosen = self._tables(suite), self._chosen(suite)
        names, solvers = [feature.name for feature, *_ in chosen], set()
        if isinstance(performance, TableResults):
            solvers = set(performance.solvers(_tables_suite(suite)))
            if any(ids.existing(path).samefile(ids.existing(performance.path)) for path in self.path):
                if not (performance.only and self.features):
                    raise InputError(
                        f"{performance.path} holds both features and results: name the solvers' columns in "
                        "performance.only, and the features in representation.features"
                    )
                solvers = set(performance.table(suite, {}).options)
            elif all(map(str.isdecimal, names)):
                # Two files that number their columns share those names by chance.
                solvers = set()
        solvers = {name.casefold() for name in solvers}
        doubtful = [n for n in names if n.casefold() in solvers and n not in (self.features or ())]
        kind = "the results of solvers"
        if not (doubtful or self.features):
            spelled = {"".join(_words(solver)) for solver in solvers}
            doubtful = [name for name in names if _hints_at_results(name, spelled)]
            kind = "what may be results"
        if not (doubtful or self.features):
            doubtful = [f.name for f, path, c in chosen if tables[path][0].sheet.is_text(c)]
            kind = "text"
        if not (doubtful or self.features):
            # ELA's features are named SET.FEATURE.
            with_ela = {path for f, path, _ in chosen if f.name.startswith("ela_") and "." in f.name}
            doubtful = [f.name for f, path, _ in chosen if path in with_ela and "." not in f.name]
            kind = "something other than its ELA features"
        if doubtful:
            sets = list(dict.fromkeys(name.partition(".")[0] for name in names if "." in name))
            example = f"[{','.join(sets[:12])}]" if sets else "[a,b,c*]"
            raise InputError(
                f"{' or '.join(self.path)} holds {kind}, in {some(doubtful)}. Say which columns are "
                f"features, as in representation.features={example}, or which are not, in "
                "representation.without"
            )


@lru_cache(maxsize=16)
def _check(features: TableFeatures, suite: Suite, performance: Performance, _digests: object) -> None:
    """Planning asks once for each experiment."""
    features.require_only_features(suite, performance)
    features.look_up(suite)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def _hints_at_results(name: str, solvers: set[str]) -> bool:
    """Whether a column is named as the best solver, or starts or ends with a solver's name.

    A solver that is named by one letter or by a number is no hint.

    >>> names = "best_solver", "CMA-ES auc", "ert.de", "depth_1"
    >>> [_hints_at_results(name, {"cmaes", "de", "1"}) for name in names]
    [True, True, True, False]
    """
    words = _words(name)
    ends = {"".join(end) for count in range(1, len(words) + 1) for end in (words[:count], words[-count:])}
    named = any(len(solver) > 1 and not solver.isdecimal() for solver in ends & solvers)
    return named or bool(re.fullmatch(_ANSWER, "".join(words)))


def _bookkeeping(sheet: Sheet) -> list[int]:
    """In a file from `optscape export --features`, the columns that say which row it is."""
    fields = ROW.names or ()
    return list(map(sheet.header.index, fields)) if set(fields) <= set(sheet.header) else []


def _tables_suite(suite: Suite) -> TableSuite:
    if not isinstance(suite, TableSuite):
        raise InputError("representation=table needs suite=tables, as in study=tables")
    return suite


def _costs(sheet: Sheet, columns: list[int]) -> Floats:
    costs = sheet.numbers(columns)
    sheet.refuse(~((costs >= 0) & (costs < np.inf)), columns, "should be a cost of at least 0")
    return costs.sum(axis=1)
