"""A job: a stage with its settings and inputs, named by a hash of all that decides its result."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar

import h5py

from optscape.core.atomic import read_json, replacing, write_json
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.provenance import origin, reads
from optscape.core.provenance.fingerprint import short_digest, source_file
from optscape.core.targets import build
from optscape.pipeline import store
from optscape.pipeline.store import records

#: The file that holds a frozen job.
SPEC = "job.json"
#: What each job with a user's code read. It outlives the artefacts, because later hashes build on it.
READS = store.STORE / "reads"

#: The artefacts that a job reads, by role.
Artefacts = Mapping[str, list[Path]]


class Stage(Component):
    """The settings that one job reads, and no others: a change in any of them reruns it."""

    #: The name of its folder in the store.
    rule: ClassVar[str]

    @abstractmethod
    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        """Compute the artefact from those of the input jobs."""

    def trains(self) -> Component | None:
        """The component that the stage fits. If that is or holds a `Training`, the job can use a GPU."""
        return None


class Index:
    """The store and the source code as one plan finds them. Its jobs share it, so each is read once."""

    def __init__(self) -> None:
        source_file.cache_clear()  # A plug-in may have extended the import path.
        self.code, self.reads = cache(origin.code), reads.Logs(READS)
        self.names = {records.job_hash(folder): folder.name for folder in store.STORE.glob("*/*")}


class Job:
    """One stage applied to the artefacts of other jobs, which `inputs` gives by role."""

    def __init__(self, stage: Stage, label: str, inputs: Mapping[str, list["Job"]], index: Index) -> None:
        self.stage, self.rule, self.inputs = stage, stage.rule, inputs
        self.upstream: list[Job] = list(dict.fromkeys(job for jobs in inputs.values() for job in jobs))
        self._origin, self._checks = origin.of(stage, index.code)
        self.libraries = self._origin["libraries"]
        upstream = {role: [job.hash for job in jobs] for role, jobs in inputs.items()}
        key = short_digest(store.FORMAT_VERSION, self._origin, upstream)
        self.hash: str = index.reads.follow(key, index.names) if self._checks["user_files"] else key
        # The label is only for readers: a result stored under another label is the same result.
        label = re.sub(r"[^A-Za-z0-9_.]+", "-", label)[:80].strip("-.")
        self.name: str = index.names.get(self.hash, f"{label}-{self.hash}")
        self.folder = store.STORE / str(self)
        self.output, self.spec = self.folder / store.DATA, self.folder / SPEC

    def __str__(self) -> str:
        return f"{self.rule}/{self.name}"

    def freeze(self, placement: Mapping[str, Any] | None = None) -> None:
        """Write down all that the job needs, so that later edits to conf/ cannot reach it."""
        if self._checks["user_files"]:
            reads.begin(READS / self.hash)
        inputs = {role: [str(job.output) for job in jobs] for role, jobs in self.inputs.items()}
        local = {"checks": self._checks, "placement": placement or {"device": "cpu"}}
        write_json(self.spec, self._origin | {"inputs": inputs} | local)


def read_spec(folder: Path) -> dict[str, Any]:
    """What `Job.freeze` wrote in this folder."""
    if "config" not in (spec := read_json(folder / SPEC)):
        raise InputError(f"{folder / SPEC} is damaged or gone: delete its folder, and run again")
    return spec


def input_folders(spec: Mapping[str, Any]) -> list[Path]:
    """The folders of the artefacts that a frozen job reads."""
    return list(dict.fromkeys(Path(path).parent for paths in spec["inputs"].values() for path in paths))


def lineage(folders: Iterable[Path]) -> set[Path]:
    """These folders, and those of all the artefacts that they were made from."""
    found, pending = set(), list(folders)
    while pending:
        if (folder := pending.pop()) not in found:
            found.add(folder)
            pending += input_folders(read_spec(folder)) if (folder / SPEC).exists() else []
    return found


def execute(output: Path) -> None:
    """Run the frozen job that makes this artefact."""
    folder, spec = output.parent, read_spec(output.parent)
    # These two depend on the machine, and equal artefacts should have equal bytes.
    checks, _ = spec.pop("checks"), spec.pop("placement")
    inputs = {role: list(map(Path, paths)) for role, paths in spec["inputs"].items()}
    log, modules = READS / records.job_hash(folder), list(map(Path, checks["user_files"]))
    with replacing(output) as partial:
        with reads.recording(log, modules, checks["settings"]):
            stage = build(spec["config"])
            origin.verify(stage, spec, checks)
            with store.writing(partial, spec | {"seed": _seed(stage, inputs)}) as file:
                stage.run(inputs, file)
                others = store.read(file["files"]).tolist() if "files" in file else []
        # Again, because modules are imported and files are read while the job runs.
        origin.verify(stage, spec, checks)
        records.seal(folder, partial, input_folders(spec), others)


def _seed(stage: Stage, inputs: Artefacts) -> int | None:
    """The study's seed. A stage that draws nothing takes it from its inputs."""
    inherited = (store.reading(path).attrs["seed"] for paths in inputs.values() for path in paths)
    seeds = chain([getattr(stage, "seed", None)], inherited)
    return next((int(seed) for seed in seeds if seed not in (None, "null")), None)
