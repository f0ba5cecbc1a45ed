"""Reads a scenario of ASlib (Bischl et al., 2016), as github.com/coseal/aslib-spec defines it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import yaml
from pydantic import BeforeValidator, ConfigDict, model_validator

from optscape.core.component import Component, listed
from optscape.core.errors import InputError
from optscape.core.provenance.fingerprint import digest
from optscape.tables import ids
from optscape.tables.arff import read_arff

if TYPE_CHECKING:
    from pandas import DataFrame

DESCRIPTION = "description.txt"
_REQUIRED = (DESCRIPTION, "algorithm_runs.arff", "feature_values.arff")
_OPTIONAL = ("feature_runstatus.arff", "feature_costs.arff", "cv.arff")

# Descriptions give one entry in place of a list, nothing for an empty list, and "?" for an unknown number.
_Names = Annotated[tuple[str, ...], BeforeValidator(lambda names: listed(names or ()))]
_Seconds = Annotated[
    float | None, BeforeValidator(lambda value: None if value in ("?", "", "null") else value)
]


class _Lenient(Component):
    model_config = ConfigDict(extra="ignore")


class Step(_Lenient):
    """A step of the feature computation: the features that it provides, and the steps that it needs."""

    provides: _Names = ()
    requires: _Names = ()


class Description(_Lenient):
    """The parts of description.txt that a study needs. The specification says what they mean."""

    performance_measures: _Names
    maximize: Annotated[tuple[bool, ...], BeforeValidator(listed)]
    performance_type: Annotated[tuple[Literal["runtime", "solution_quality"], ...], BeforeValidator(listed)]
    algorithm_cutoff_time: _Seconds = None
    features_cutoff_time: _Seconds = None
    feature_steps: dict[str, Step]
    default_steps: _Names = ()

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not 0 < len(self.performance_measures) <= min(len(self.maximize), len(self.performance_type)):
            raise ValueError(
                "each of performance_measures needs an entry in maximize and in performance_type"
            )
        needed = [
            *self.default_steps,
            *(name for step in self.feature_steps.values() for name in step.requires),
        ]
        if unknown := [name for name in needed if name not in self.feature_steps]:
            raise ValueError(f"the step '{unknown[0]}' is not among feature_steps")
        return self

    def with_requirements(self, steps: Iterable[str]) -> list[str]:
        """Return these steps and all that they need, in the order of the description."""
        needed, pending = set(), list(steps)
        while pending:
            if (step := pending.pop()) not in needed:
                needed.add(step)
                pending += self.feature_steps[step].requires
        return [step for step in self.feature_steps if step in needed]


class Scenario:
    """The files of a scenario, each read on first use.

    In the frames, `function` is the instance's id and `solver` the algorithm, as in the ids of other tables.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            # Names stay text, though they may look like numbers.
            settings = yaml.load((folder / DESCRIPTION).read_bytes(), yaml.BaseLoader)
            self.description = Description(**settings if isinstance(settings, dict) else {})
        except (yaml.YAMLError, InputError) as error:
            raise InputError(f"{folder / DESCRIPTION}: {error}") from None

    @cached_property
    def runs(self) -> "DataFrame":
        """The algorithms' runs."""
        return self._read("algorithm_runs.arff", ["algorithm", "runstatus"])

    @cached_property
    def features(self) -> "DataFrame":
        """The features of each instance and repetition."""
        return self._matched("feature_values.arff", [])

    @cached_property
    def statuses(self) -> "DataFrame | None":
        """How each feature step ended, if the scenario says."""
        return self._optional("feature_runstatus.arff", [])

    @cached_property
    def costs(self) -> "DataFrame | None":
        """What each feature step cost, if the scenario says."""
        return self._optional("feature_costs.arff", [])

    @cached_property
    def folds(self) -> "DataFrame | None":
        """The fold of each instance in each repetition of the cross-validation, if the scenario has one."""
        return self._optional("cv.arff", ["fold"])

    def _optional(self, name: str, needed: list[str]) -> "DataFrame | None":
        return self._matched(name, needed) if (self.folder / name).exists() else None

    def _matched(self, name: str, needed: list[str]) -> "DataFrame":
        """A file that has to list the same instances as the runs."""
        frame = self._read(name, needed)
        files = (
            (frame[["function"]], self.folder / name),
            (self.runs[["function"]], self.folder / _REQUIRED[1]),
        )
        ids.require_in(*files[0], *files[1])
        ids.require_in(*files[1], *files[0])
        return frame

    def _read(self, name: str, needed: list[str]) -> "DataFrame":
        frame = read_arff(path := self.folder / name, text_columns=["instance_id", "algorithm"])
        for column in ("instance_id", "repetition", *needed):
            if column not in frame:
                raise InputError(f"{path} has no attribute '{column}'")
            for line in frame.index[frame[column].isna()]:
                raise InputError(f"{path}, line {line}: the {column} is missing")
        names = (
            {"instance_id": "function", "algorithm": "solver"}
            if "algorithm" in needed
            else {"instance_id": "function"}
        )
        if clash := [name for name in names.values() if name in frame]:
            raise InputError(f"{path}: rename the attribute '{clash[0]}', which stands for an id here")
        frame, key = frame.rename(columns=names), [*names.values(), "repetition"]
        if len(repeated := frame[key][frame.duplicated(key)]):
            raise InputError(
                f"{path}, line {repeated.index[0]}: the id {ids.describe(repeated[:1])} is repeated"
            )
        return frame


def scenario_files(path: str) -> list[Path]:
    """Return the files of the scenario in a folder."""
    if not (folder := Path(path).expanduser()).is_dir():
        raise InputError(f"{path}: there is no such folder")
    if absent := [name for name in _REQUIRED if not (folder / name).is_file()]:
        raise InputError(f"{path} is no ASlib scenario: it lacks {', '.join(absent)}")
    return [folder / name for name in (*_REQUIRED, *_OPTIONAL) if (folder / name).is_file()]


def read_scenario(path: str) -> Scenario:
    """Return the scenario in a folder. It is kept for as long as the files are unchanged."""
    return _read_scenario((files := scenario_files(path))[0].parent, tuple(map(digest, files)))


@lru_cache(maxsize=2)
def _read_scenario(folder: Path, _digests: Any) -> Scenario:
    return Scenario(folder)
