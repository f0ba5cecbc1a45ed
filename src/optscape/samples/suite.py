"""`suite=files`: recorded samples in place of functions."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pydantic import NonNegativeInt, PositiveInt, model_validator

from optscape.core.arrays import Array, Floats
from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.names import function_number, natural, some
from optscape.core.problem import Problem, Suite
from optscape.core.provenance.fingerprint import digest
from optscape.samples.reading import SampleReader, sample_files
from optscape.samples.sample import Recording

_AXES = ("functions", "dimensions", "instances")


class RecordedProblem(Problem):
    """A problem that is known only from its samples, one for each repetition."""

    def __init__(self, samples: Sequence[Recording]) -> None:
        self.samples, self.bounds = samples, samples[0].box

    def evaluate(self, x: Floats) -> Floats:
        """Refuse, since a recording has no function to call."""
        raise self.samples[0].error("this is a recording, and its function cannot be called")


class _Contents(NamedTuple):
    """All that the files of a suite hold."""

    #: The names of the functions. It is empty if the files give every function by number.
    names: tuple[str, ...]
    #: The samples of each (function, dimension, instance), in sorted order.
    samples: dict[tuple[int, int, int], list[Recording]]


class _Source(SampleReader):
    #: A file of samples, or a folder of them.
    path: str
    #: A hash of the files' names and bytes. Planning fills it in, so that a changed file reruns its jobs.
    digest: str | None = None


class _Subset(_Source):
    """The problems that the settings ask for. None stands for all that the files hold."""

    functions: SetOf[PositiveInt] | None = None
    dimensions: SetOf[PositiveInt] | None = None
    instances: SetOf[NonNegativeInt] | None = None


class SampleFiles(_Source, Suite):
    """The problems of which a file or folder holds samples.

    By default these are all that it holds. They may differ in dimension and in their number of samples.
    """

    replayed = True

    instances: SetOf[NonNegativeInt]

    @model_validator(mode="before")
    @classmethod
    def _fill_in_from_files(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if settings.get("digest"):
            return settings
        if not settings.get("path"):
            raise ValueError("'path' needs a value: a file of samples, or a folder of them")
        settings = settings | {"path": str(settings["path"]), "digest": _digest(str(settings["path"]))}
        subset = _Subset(**cls._numbered(settings))  # type: ignore[operator]
        found = list(_contents(_source(settings)).samples)
        for axis, key in enumerate(_AXES):
            present = sorted({problem[axis] for problem in found})
            if absent := sorted(set(getattr(subset, key) or ()) - set(present)):
                raise ValueError(
                    f"the samples lack {key} {absent}; they have {some(list(map(str, present)), 30)}"
                )
            wanted = set(getattr(subset, key) or present)
            found = [problem for problem in found if problem[axis] in wanted]
        return settings | {key: [problem[axis] for problem in found] for axis, key in enumerate(_AXES)}

    @classmethod
    def names_in(cls, settings: Mapping[str, Any]) -> Sequence[str]:
        """The names that the files give to their functions."""
        return _contents(_source(settings)).names

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        """Ranges of instances: (function, dimension, first instance, last instance, samples of each)."""
        return _instance_ranges(self)

    def problems(self) -> Array:
        """The pairs of function and dimension that have samples."""
        pairs = dict.fromkeys(entry[:2] for entry in self.recorded())
        return np.array(list(pairs), dtype=super().problems().dtype)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        """The recorded samples of one problem."""
        if not (samples := _contents(_source(dict(self))).samples.get((function, dimension, instance))):
            raise InputError(
                f"{self.path} has no sample of function {function}, {dimension}-D, instance {instance}"
            )
        return RecordedProblem(samples)


def _source(settings: Mapping[str, Any]) -> _Source:
    return _Source(**{key: settings[key] for key in _Source.model_fields if key in settings})


def _digest(path: str) -> str:
    root = Path(path).expanduser()
    files = [(file.parts[len(root.parts) :] or file.name, digest(file)) for file in sample_files(path)]
    return hashlib.sha256(repr(files).encode()).hexdigest()[:16]


@lru_cache(maxsize=2)
def _contents(source: _Source) -> _Contents:
    if _digest(source.path) != source.digest:
        raise InputError(f"{source.path} has changed since the study was planned: run the study again")
    problems: dict[tuple[int | str, int], list[Recording]] = defaultdict(list)
    seen: dict[bytes, Recording] = {}
    for sample in source.read([source.path]):
        content = hashlib.sha256(sample.x.tobytes() + sample.y.tobytes() + str(sample.function).encode())
        if (original := seen.setdefault(content.digest(), sample)) is not sample:
            raise sample.error(
                f"it is a copy of {original.name}, so a model would be tested on what it trained on"
            )
        problems[function_number(sample.function or ""), sample.dimension].append(sample)
    functions = {function for function, _ in problems}
    names = (
        () if all(isinstance(f, int) for f in functions) else tuple(sorted(map(str, functions), key=natural))
    )
    numbers = {name: number for number, name in enumerate(names, start=1)}
    samples = defaultdict(list)
    for (function, dimension), own in problems.items():
        for instance, sample in zip(_instances(own), own, strict=True):
            samples[numbers[str(function)] if names else int(function), dimension, instance].append(sample)
    return _Contents(names, dict(sorted(samples.items())))


def _instances(samples: list[Recording]) -> list[int]:
    """The instance of each sample of a problem. If none states one, they count as 1, 2, 3..."""
    stated = [1 if sample.instance is None and sample.repeated else sample.instance for sample in samples]
    if None in stated and any(instance is not None for instance in stated):
        raise samples[stated.index(None)].error("it gives no instance, but other samples of its problem do")
    return [number if instance is None else instance for number, instance in enumerate(stated, start=1)]


@lru_cache(maxsize=32)
def _instance_ranges(suite: SampleFiles) -> tuple[tuple[int, int, int, int, int], ...]:
    ranges: list[tuple[int, int, int, int, int]] = []
    functions, dimensions, instances = (set(getattr(suite, key)) for key in _AXES)
    for (function, dimension, instance), samples in _contents(_source(dict(suite))).samples.items():
        if function in functions and dimension in dimensions and instance in instances:
            previous = (function, dimension, instance - 1, len(samples))
            continues = ranges and (*ranges[-1][:2], *ranges[-1][3:]) == previous
            ranges.append(
                (function, dimension, ranges.pop()[2] if continues else instance, instance, len(samples))
            )
    return tuple(ranges)
