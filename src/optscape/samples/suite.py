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
from optscape.core.fingerprint import digest
from optscape.core.names import function_number, natural, some
from optscape.core.problem import Problem, Suite
from optscape.samples.reading import SampleReader, sample_files
from optscape.samples.sample import Recording

_AXES = ("functions", "dimensions", "instances")


class RecordedProblem(Problem):
    def __init__(self, samples: Sequence[Recording]) -> None:
        """One sample for each repetition."""
        self.samples, self.bounds = samples, samples[0].box

    def evaluate(self, x: Floats) -> Floats:
        raise self.samples[0].error("this is a recording, and its function cannot be called")


class Contents(NamedTuple):
    #: Empty where every function is given by number.
    names: tuple[str, ...]
    #: By function, dimension and instance, in that order.
    samples: dict[tuple[int, int, int], list[Recording]]


class _Source(SampleReader):
    #: A file of samples, or a folder of them.
    path: str
    #: Of the files' names and bytes. Planning fills it in, so that a change in them reruns what read them.
    digest: str | None = None


class _Choice(_Source):
    functions: SetOf[PositiveInt] | None = None
    dimensions: SetOf[PositiveInt] | None = None
    instances: SetOf[NonNegativeInt] | None = None


class SampleFiles(_Source, Suite):
    """By default all that the files hold. Problems may differ in dimension and in their number of samples."""

    replayed = True

    instances: SetOf[NonNegativeInt]

    @model_validator(mode="before")
    @classmethod
    def _as_in_the_files(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if settings.get("digest"):
            return settings
        if not settings.get("path"):
            raise ValueError("'path' needs a value: a file of samples, or a folder of them")
        settings = settings | {"path": str(settings["path"]), "digest": _digest(str(settings["path"]))}
        choice = _Choice(**cls._numbered(settings))  # type: ignore[operator]
        found = list(_contents(_source(settings)).samples)
        for axis, key in enumerate(_AXES):
            present = sorted({problem[axis] for problem in found})
            if absent := sorted(set(getattr(choice, key) or ()) - set(present)):
                raise ValueError(
                    f"the samples lack {key} {absent}; they have {some(list(map(str, present)), 30)}"
                )
            wanted = set(getattr(choice, key) or present)
            found = [problem for problem in found if problem[axis] in wanted]
        return settings | {key: [problem[axis] for problem in found] for axis, key in enumerate(_AXES)}

    @classmethod
    def names_in(cls, settings: Mapping[str, Any]) -> Sequence[str]:
        return _contents(_source(settings)).names

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        return _spans(self)

    def problems(self) -> Array:
        pairs = dict.fromkeys(span[:2] for span in self.recorded())
        return np.array(list(pairs), dtype=super().problems().dtype)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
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
def _contents(source: _Source) -> Contents:
    if _digest(source.path) != source.digest:
        raise InputError(f"{source.path} has changed since the study was planned: run the study again")
    problems: dict[tuple[int | str, int], list[Recording]] = defaultdict(list)
    seen: dict[bytes, Recording] = {}
    for sample in source.read([source.path]):
        content = hashlib.sha256(sample.x.tobytes() + sample.y.tobytes() + str(sample.function).encode())
        if (twin := seen.setdefault(content.digest(), sample)) is not sample:
            raise sample.error(
                f"it is a copy of {twin.name}, so a model would be tested on what it trained on"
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
    return Contents(names, dict(sorted(samples.items())))


def _instances(samples: list[Recording]) -> list[int]:
    """Samples that say nothing else count as instances 1, 2, ... of their problem."""
    stated = [1 if sample.instance is None and sample.repeated else sample.instance for sample in samples]
    if None in stated and any(instance is not None for instance in stated):
        raise samples[stated.index(None)].error("it gives no instance, but other samples of its problem do")
    return [number if instance is None else instance for number, instance in enumerate(stated, start=1)]


@lru_cache(maxsize=32)
def _spans(suite: SampleFiles) -> tuple[tuple[int, int, int, int, int], ...]:
    spans: list[tuple[int, int, int, int, int]] = []
    functions, dimensions, instances = (set(getattr(suite, key)) for key in _AXES)
    for (f, d, i), samples in _contents(_source(dict(suite))).samples.items():
        if f in functions and d in dimensions and i in instances:
            follows = spans and (*spans[-1][:2], *spans[-1][3:]) == (f, d, i - 1, len(samples))
            spans.append((f, d, spans.pop()[2] if follows else i, i, len(samples)))
    return tuple(spans)
