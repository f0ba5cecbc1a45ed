"""`suite=tables`: the problems that some tables list."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple

import numpy as np
from pydantic import (
    AfterValidator,
    BeforeValidator,
    NonNegativeInt,
    PositiveInt,
    field_validator,
    model_validator,
)

from optscape.core.arrays import Array
from optscape.core.component import Component, SetOf, listed
from optscape.core.errors import InputError
from optscape.core.names import function_number, natural, some
from optscape.core.problem import Problem, ProblemId, Suite
from optscape.core.provenance.fingerprint import digest, short_digest
from optscape.performance.files.table_file import KEYS, VALUES
from optscape.tables import ids
from optscape.tables.ids import INSTANCE_KEY, ORDER, Columns, IdColumns, IdPart

if TYPE_CHECKING:
    from pandas import DataFrame

#: One path, or several in an order that matters.
Paths = Annotated[tuple[str, ...], BeforeValidator(listed)]

# What stands for a part of an id that no file states.
_UNSTATED = {"suite": "", "dimension": 1, "instance": 1}
_AXES = {"functions": "number", "dimensions": "dimension", "instances": "instance"}
_UNMATCHED_ADVICE = ". Narrow suite.functions, dimensions or instances, or set suite.unmatched=drop"
_RESULT_COLUMNS = {key: KEYS[key] for key in ("solver", "budget", "target")} | VALUES
#: The name of a column that holds what a row of features cost.
COST_COLUMN = r"(feature )?costs?|evaluations"


class Source(Component):
    """Files that list the ids of problems."""

    #: A hash of the files' bytes. Planning fills it in, so that a changed file reruns its jobs.
    digest: str | None = None

    @abstractmethod
    def paths(self) -> Sequence[Path]:
        """Return the files."""

    @abstractmethod
    def stated(self) -> "DataFrame":
        """Return the distinct ids that all the files have, with the parts that any of them states."""

    def checked(self, wanted: Mapping[str, Sequence[Any]]) -> "Source":
        """Refuse an id that one file lacks, if it has the `wanted` parts. Return the files to keep."""
        return self

    def signed(self) -> "Source":
        """Return a copy with the files' present digest."""
        return self.replace(digest=short_digest(*map(digest, self.paths())))


class _Listing(NamedTuple):
    """All that a source lists."""

    #: The distinct ids with every part filled in, and the function's `number`.
    ids: "DataFrame"
    #: The name of each function, or nothing if the files give every function by its number.
    names: tuple[str, ...]
    #: The suite of each function, by number.
    suite_of: dict[int, str]
    suites: tuple[str, ...]
    #: The parts of an id that the files state.
    stated: frozenset[str]


class _Subset(Component):
    """The problems that the settings ask for. None stands for all that the files list."""

    suites: SetOf[Annotated[str, AfterValidator(str.lower)]] | None = None
    functions: SetOf[int | str] | None = None
    dimensions: SetOf[PositiveInt] | None = None
    instances: SetOf[NonNegativeInt] | None = None

    @field_validator("functions", mode="before")
    @classmethod
    def _labels(cls, functions: Any) -> Any:
        return functions and [str(function_number(str(function))) for function in listed(functions)]


class ListedSuite(Suite):
    """The base class of suites whose problems are known only by their ids. A subclass is also a `Source`."""

    replayed = True
    #: The class that has the settings which say what to read.
    source_type: ClassVar[type[Source]]

    instances: SetOf[NonNegativeInt]

    @model_validator(mode="before")
    @classmethod
    def _fill_in_from_files(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if settings.get("digest"):
            return settings
        subset = _Subset(**{key: settings.get(key) for key in _Subset.model_fields})
        wanted = {key.removesuffix("s"): values for key, values in subset if values}
        source = cls._source(settings).checked(wanted).signed()
        found = _listing(source).ids
        found = found.assign(function=[str(function_number(label)) for label in found["function"]])
        for key, values in wanted.items():
            if absent := sorted(set(values) - set(found[key])):
                present = some(list(map(str, found[key].unique())), 30)
                raise ValueError(f"the files lack {key} {some(list(map(str, absent)))}; they have {present}")
            found = found[found[key].isin(values)]
        return settings | dict(source) | {key: found[axis].unique().tolist() for key, axis in _AXES.items()}

    @classmethod
    def _source(cls, settings: Mapping[str, Any]) -> Source:
        return cls.source_type(
            **{key: settings[key] for key in cls.source_type.model_fields if key in settings}
        )

    @property
    def _listed(self) -> _Listing:
        return _listing(self._source(vars(self)))

    @classmethod
    def names_in(cls, settings: Mapping[str, Any]) -> Sequence[str]:
        return _listing(cls._source(settings)).names

    def listing(self) -> "DataFrame":
        """Return a row for each case: the parts of its id, and its function's `number`.

        A repetition has its label in `repetition`, if the files give one, and its number in `repeat`.
        """
        found = self._listed.ids
        return found[np.all([found[axis].isin(getattr(self, key)) for key, axis in _AXES.items()], axis=0)]

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        counts = self.listing().groupby(list(_AXES.values())).size()
        return tuple((f, d, i, i, count) for (f, d, i), count in counts.items())

    def problems(self) -> Array:
        pairs = self.listing()[["number", "dimension"]].drop_duplicates().to_numpy()
        return np.array(list(map(tuple, pairs)), dtype=[("function", np.int32), ("dimension", np.int32)])

    def identify(self, function: int, dimension: int, instance: int | None = None) -> ProblemId:
        _, names, suite_of, _, stated = self._listed
        return ProblemId(
            suite_of[function],
            names[function - 1] if names else function,
            dimension if "dimension" in stated else 0,
            instance if "instance" in stated else None,
        )

    @property
    def group_names(self) -> tuple[str, ...]:  # type: ignore[override]
        """The suites, if the files have several. Each is one function group."""
        return suites if (suites := self._listed.suites)[1:] else ()

    def group(self, function: int) -> int:
        listing = self._listed
        return listing.suites.index(listing.suite_of[function]) + 1

    def functions_by_suite(self) -> dict[str, tuple[int, ...]]:
        return {name: tuple(own.unique().tolist()) for name, own in self.listing().groupby("suite")["number"]}

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        raise InputError("a table's problems cannot be evaluated: use the features and results in its files")


@lru_cache(maxsize=4)
def _listing(source: Source) -> _Listing:
    if source.signed() != source:
        changed = some(list(map(str, source.paths())))
        raise InputError(f"a file has changed since the study was planned ({changed}): run the study again")
    stated = frozenset(found := source.stated())
    found = found.assign(**{key: value for key, value in _UNSTATED.items() if key not in found})
    functions = sorted(
        set(zip(found["suite"], found["function"], strict=True)), key=lambda f: (f[0], natural(f[1]), f)
    )
    suites = tuple(dict.fromkeys(suite for suite, _ in functions))
    # Functions that have numbers keep them.
    plain = not suites[1:] and all(re.fullmatch(r"[1-9]\d{0,5}", label) for _, label in functions)
    numbers = {function: int(function[1]) if plain else n for n, function in enumerate(functions, start=1)}
    found["number"] = [numbers[function] for function in zip(found["suite"], found["function"], strict=True)]
    found = found.sort_values([*_AXES.values(), *{"repetition"} & set(found)], ignore_index=True)
    found["repeat"] = found.groupby(list(_AXES.values())).cumcount()
    names = () if plain else tuple(label for _, label in functions)
    return _Listing(found.sort_index(axis=1), names, {n: f[0] for f, n in numbers.items()}, suites, stated)


class _Tables(Source):
    results: str | None = None
    features: Paths | None = None
    columns: Columns = Columns()
    id_parts: Annotated[tuple[IdPart, ...], BeforeValidator(listed)] | None = None
    unmatched: Literal["refuse", "drop"] = "refuse"

    @field_validator("id_parts")
    @classmethod
    def _name_a_function(cls, parts: tuple[IdPart, ...] | None) -> tuple[IdPart, ...] | None:
        if parts is not None and ("function" not in parts or len(set(parts)) < len(parts)):
            raise ValueError("list each part once, with function among them")
        return parts

    def paths(self) -> list[Path]:
        return [ids.existing(path) for path in (self.results, *(self.features or ())) if path]

    def result_table(self, path: str) -> tuple[IdColumns, "DataFrame"]:
        """Return a table of results, and the id of each of its rows."""
        return _read(path, digest(ids.existing(path)), self.columns, self.id_parts, True)

    def feature_table(self, path: str) -> tuple[IdColumns, "DataFrame"]:
        """Return a table of features or of their costs, and the id of each of its rows."""
        table, own = _read(path, digest(ids.existing(path)), self.columns, self.id_parts, False)
        if not (self.results and ORDER in (self.columns.instance or ()) and "instance" not in table.known):
            return table, own
        # The k-th row of a problem is the k-th of the instances that its results have.
        theirs = self.result_table(self.results)[1]
        problem = [key for key in ids.shared_key(own, theirs) if key not in ("instance", "repetition")]
        theirs = theirs[[*problem, "instance"]].drop_duplicates().sort_values("instance")
        theirs = theirs.assign(found=theirs["instance"], instance=theirs.groupby(problem).cumcount() + 1)
        found = own.merge(theirs, how="left")["found"].set_axis(own.index)
        if len(surplus := own[found.isna() & ids.is_in(own[problem], theirs)]):
            cause = (
                f"{ids.describe(surplus[problem][:1])} has more rows than {self.results} has instances of it"
            )
            raise table.sheet.error(cause, surplus.index[0])
        return table, own.assign(instance=found.fillna(own["instance"]).astype(int))

    def _ids(self) -> Iterator[tuple[str, "DataFrame"]]:
        """Each file with its distinct ids. A repetition among results is a solver's run, and no case."""
        if self.results:
            own = self.result_table(self.results)[1]
            yield self.results, own[[key for key in INSTANCE_KEY if key in own]].drop_duplicates()
        yield from ((path, self.feature_table(path)[1]) for path in self.features or ())

    def stated(self) -> "DataFrame":
        (first, joined), *others = self._ids()
        for path, own in others:
            if not len(joined := joined.merge(own)):
                raise InputError(f"{first} and {path} have no id in common; {path} has {ids.describe(own)}")
        return joined

    def checked(self, wanted: Mapping[str, Sequence[Any]]) -> Source:
        if not (self.results or self.features):
            raise InputError(
                "set representation.path and performance.path to the tables of features and results"
            )
        self._require_named_columns()
        tables = [self.result_table(self.results)] if self.results else []
        for (table, own), (other, _) in permutations(
            [*tables, *map(self.feature_table, self.features or ())], 2
        ):
            ids.require_same_id_column(table, own, other)
        files = [(path, _narrowed(own, wanted)) for path, own in self._ids()]
        for (path, own), (other_path, others) in permutations(files, 2):
            if self.unmatched == "refuse":
                ids.require_in(own, path, others, other_path, _UNMATCHED_ADVICE)
            _require_stated(own, path, others, other_path)
        # Where the features add no part to the ids, methods with other features have the same suite.
        alone = self.replace(features=None)
        return (
            alone
            if self.results and _listing(alone.signed()).ids.equals(_listing(self.signed()).ids)
            else self
        )

    def _require_named_columns(self) -> None:
        headers = {name.lower() for path in self.paths() for name in ids.read_table(str(path)).header}
        for key, names in self.columns:
            for name in set(names or ()) - ({ORDER} if key in ("instance", "repetition") else set()):
                if name.lower() not in headers:
                    raise InputError(f"columns.{key}: no file has a column named '{name}'")


def _require_stated(own: "DataFrame", path: str, others: "DataFrame", other_path: str) -> None:
    """Refuse to join one of the other file's rows to problems of several suites or dimensions."""
    key = ids.shared_key(own, others)
    for part in (part for part in ("suite", "dimension") if part in own and part not in others):
        distinct = own[[*key, part]].drop_duplicates()
        if len(twice := distinct[distinct.duplicated(key, keep=False)].sort_values(key)):
            raise InputError(
                f"{other_path} does not state the {part}, and {path} has {ids.describe(twice)}. Name its "
                f"column in suite.columns.{part}, or choose one with suite.{part}s"
            )


def _narrowed(own: "DataFrame", wanted: Mapping[str, Sequence[Any]]) -> "DataFrame":
    for key in wanted.keys() & set(own):
        own = own[own[key].isin(wanted[key])]
    return own


@lru_cache(maxsize=8)
def _read(
    path: str, _digest: str, columns: Columns, parts: tuple[IdPart, ...] | None, results: bool
) -> tuple[IdColumns, "DataFrame"]:
    table = ids.find_columns(
        ids.read_table(path), columns, _RESULT_COLUMNS if results else {"cost": COST_COLUMN}
    )
    return table, ids.read_ids(table, columns, parts)


class TableSuite(_Tables, ListedSuite):
    """The problems that tables of results and of features list, joined by their ids.

    Parameters
    ----------
    results : str, optional
        The table of results. The suite's file takes it from `performance.path`.
    features : str or list of str, optional
        The tables of features, from `representation.path`.
    columns : Columns
        The names of the columns that hold ids, where they are not the usual ones.
    id_parts : list of {"suite", "function", "dimension", "instance", "repetition"}, optional
        What the parts of an id are. By default `10_1` is function 10, instance 1, the labels in
        `bbob_f10_i1_d5` say what they stand for, and any other id is a function.
    unmatched : {"refuse", "drop"}, default "refuse"
        What happens to an id that one of the files lacks.
    suites, functions, dimensions, instances : list, optional
        The problems to keep, as the files name them. By default, all.
    """

    source_type = _Tables

    suites: SetOf[str] | None = None
