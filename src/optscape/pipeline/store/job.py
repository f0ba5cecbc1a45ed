"""A job: a stage with its settings and inputs, named by a hash of all that decides its result."""

import hashlib
import json
import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import h5py

from optscape.core.atomic import read_json, write_json
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.fingerprint import digest, fingerprint, library_version, source_file
from optscape.core.names import some
from optscape.core.targets import build, components, describe
from optscape.pipeline import store
from optscape.pipeline.store import records

SPEC = "job.json"
_AGAIN = "run the same command again"

#: The artefacts that a job reads, by role.
Artefacts = Mapping[str, list[Path]]


class Stage(Component):
    """The settings that one job reads, and no others: a change in any of them reruns it."""

    rule: ClassVar[str]

    @abstractmethod
    def run(self, inputs: Artefacts, output: h5py.File) -> None: ...

    def trains(self) -> Component | None:
        """What it fits. If that is or holds a `Training`, the job can use a GPU."""
        return None


class Job:
    def __init__(
        self,
        stage: Stage,
        label: str,
        inputs: Mapping[str, list["Job"]] | None = None,
        code: Callable[[frozenset[str]], tuple[dict[str, str], dict[str, str]]] = fingerprint,
    ) -> None:
        """`code` is `fingerprint`, which a plan of many jobs remembers."""
        self.stage, self.rule, self.inputs = stage, stage.rule, inputs or {}
        parts = list(components(stage))
        sources, libraries = code(
            frozenset(module for part in parts for module in (type(part).__module__, *part.modules()))
        )
        self.libraries = libraries
        self._content = {
            "config": describe(stage),
            "sources": sources,
            "libraries": libraries,
            "files": [digest(path) for part in parts for path in part.files()],
        }
        upstream = {role: [job.hash for job in jobs] for role, jobs in self.inputs.items()}
        canonical = json.dumps([store.FORMAT_VERSION, self._content, upstream], sort_keys=True)
        self.hash: str = hashlib.sha256(canonical.encode()).hexdigest()[:16]
        self.name = f"{re.sub(r'[^A-Za-z0-9_.]+', '-', label)[:80].strip('-.')}-{self.hash}"

    def __str__(self) -> str:
        return f"{self.rule}/{self.name}"

    @property
    def folder(self) -> Path:
        return store.STORE / str(self)

    @property
    def output(self) -> Path:
        return self.folder / store.DATA

    @property
    def spec(self) -> Path:
        return self.folder / SPEC

    @cached_property
    def upstream(self) -> list["Job"]:
        return list(dict.fromkeys(job for jobs in self.inputs.values() for job in jobs))

    def freeze(self, placement: Mapping[str, Any] | None = None) -> None:
        """Write down all that the job needs, so that later edits to conf/ cannot reach it."""
        inputs = {role: [str(job.output) for job in jobs] for role, jobs in self.inputs.items()}
        write_json(self.spec, self._content | {"inputs": inputs, "placement": placement or {"device": "cpu"}})


def read_spec(folder: Path) -> dict[str, Any]:
    if "config" not in (spec := read_json(folder / SPEC)):
        raise InputError(f"{folder / SPEC} is damaged or gone: {_AGAIN}")
    return spec


def input_folders(spec: Mapping[str, Any]) -> list[Path]:
    return list(dict.fromkeys(Path(path).parent for paths in spec["inputs"].values() for path in paths))


def execute(output: Path) -> None:
    """Run the frozen job that makes this artefact."""
    spec = read_spec(output.parent)
    # It decides no value but the rounding, and equal artefacts should have equal bytes.
    spec.pop("placement", None)
    _check_code(spec)
    stage = build(spec["config"])
    _check_files(spec, stage)
    inputs = {role: [Path(path) for path in paths] for role, paths in spec["inputs"].items()}

    def finish(partial: Path) -> None:
        # Again, since modules are imported and files are read while the job runs.
        _check_code(spec)
        _check_files(spec, stage)
        records.seal(output.parent, partial, input_folders(spec))

    with store.writing(output, spec | {"seed": _seed(stage, inputs)}, finish) as file:
        stage.run(inputs, file)


def _check_code(spec: Mapping[str, Any]) -> None:
    for module, expected in spec["sources"].items():
        path = source_file(module)
        if path is None or digest(path) != expected:
            raise InputError(f"{module} was edited after the run was planned: {_AGAIN}")
    for library, expected in spec["libraries"].items():
        if (found := library_version(library)) != expected:
            raise InputError(f"the run was planned with {library} {expected}, but this job finds {found}")


def _check_files(spec: Mapping[str, Any], stage: Stage) -> None:
    paths = [path for part in components(stage) for path in part.files()]
    if [digest(path) if path.is_file() else None for path in paths] != spec["files"]:
        names = some(list(map(str, paths)), 3)
        raise InputError(f"a file was edited after the run was planned ({names}): {_AGAIN}")


def _seed(stage: Stage, inputs: Artefacts) -> int | None:
    """The study's seed. A stage that draws nothing takes it from what it was made from."""
    if (seed := getattr(stage, "seed", None)) is not None:
        return seed
    for path in (path for paths in inputs.values() for path in paths):
        with store.reading(path) as file:
            if not isinstance(file.attrs["seed"], str):
                return int(file.attrs["seed"])
    return None
