"""All that the Snakefile needs to know.

A rule's output is an empty marker beside the artefact, because Snakemake deletes a job's outputs before it
starts and when it fails. The store is thus never at its mercy, and the markers are set from the store.
"""

import re
import sys
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from optscape.pipeline.running import demands, devices, engine, failures, launcher, preloads, runner, runs
from optscape.pipeline.store import DATA, STORE, records
from optscape.pipeline.store.job import Job, read_spec
from optscape.pipeline.store.publish import RECEIPT

if TYPE_CHECKING:
    from optscape.pipeline.running.placement import Placement

#: A resource's value from a job's wildcards and the number of its attempt. None asks for nothing.
Resource = Callable[..., int | None]


def load(config: Mapping[str, Any], workflow: Any) -> "Run | Submitted":
    if workflow.remote_exec:
        return Submitted()
    with failures.exit_with_message():
        return Run(config, workflow)


def marker(stage: str, kind: demands.Kind = "plain", job: str = "{job}") -> str:
    # Only these stages have a rule for each kind of job.
    return str(STORE / stage / job / (f".done-{kind}" if stage in ("fit", "score") else ".done"))


class Run:
    def __init__(self, config: Mapping[str, Any], workflow: Any) -> None:
        # Imported here, because a cluster's nodes also read the Snakefile and have no need of Hydra.
        from optscape.pipeline.planning.catalog import Catalog
        from optscape.pipeline.planning.overrides import from_snakemake
        from optscape.pipeline.planning.plan import Plan
        from optscape.pipeline.planning.study import load_study
        from optscape.pipeline.running.placement import Hardware, Placement

        hardware, overrides = Hardware.split_off(from_snakemake(config, workflow.config_settings.config_args))
        self._workflow, self._plan = workflow, Plan(load_study(overrides, Catalog(Path.cwd())))
        self.folder = STORE.parent / self._plan.study.name
        self.receipt = str(self.folder / f"{RECEIPT}{self._plan.report.hash}")
        self._markers = {
            job.hash: marker(job.rule, demands.kind(job.stage), job.name) for job in self._plan.jobs.values()
        }
        self.report = self._markers[self._plan.report.hash]
        self._finished = self._take_stock()
        waiting = (job for job in self._plan.jobs.values() if job.hash not in self._finished)
        self._trains = any(demands.networks(job.stage) for job in waiting)
        self._here = Placement.here(hardware, self._trains or hardware.device == "cuda")
        if self._here.gpus:
            workflow.register_resource("gpu_slots", self._here.slots)
        self._placed = cache(lambda job: self._placement.of(job.stage))
        self._estimates: dict[tuple[str, str, int], int] = {}

    def inputs(self, wildcards: Any) -> list[str]:
        return [self._markers[other.hash] for other in self._job(wildcards).upstream]

    def resources(self, stage: str) -> dict[str, Resource]:
        asked: dict[str, Resource] = {
            "mem_mb": lambda wildcards, attempt: self._estimate(demands.memory_mb, wildcards, attempt),
            "runtime": lambda wildcards, attempt: self._estimate(demands.minutes, wildcards, attempt),
        }
        if self._here.hardware.device != "cpu" and devices.torch_has_cuda():
            asked["gpu"] = lambda wildcards: _scheduled_gpus(self._placed(self._job(wildcards)))
        if self._here.gpus:
            asked["gpu_slots"] = lambda wildcards: self._placed(self._job(wildcards)).get("slots")
        return asked

    def start(self) -> None:
        """Claim the jobs that are about to run, and freeze their settings."""
        engine.drop_idle_timers(self._workflow)
        engine.keep_config_from_jobs(self._workflow)
        engine.on_job_error(_note_unexplained)
        forced = engine.scheduled(self._workflow)
        pending = [job for job in self._plan.jobs.values() if job.folder in forced]
        reused = [j for j in self._plan.jobs.values() if j.hash in self._finished and j.folder not in forced]
        with failures.exit_with_message():
            self._placement.check()
            overrides = self._plan.study.overrides
            self._lock = runs.claim(Path(self.receipt), overrides, map(str, reused), map(str, pending))
            for job in pending:
                if forced[job.folder]:
                    runner.discard(job.folder)
                failures.forget(job.folder)
                job.freeze(self._placed(job))
        on_cpus = [job for job in pending if self._placed(job)["device"] == "cpu"]
        launcher.stop()
        if self._workflow.local_exec and len(on_cpus) > 1:
            launcher.start(preloads.shared_by(on_cpus))
        if self._trains:
            print(self._placement, file=sys.stderr)

    def salvage(self) -> None:
        from optscape.pipeline.running.salvage import salvage

        with failures.exit_with_message():
            print(salvage(self._plan, self.folder), file=sys.stderr)

    @cached_property
    def _placement(self) -> "Placement":
        # Snakemake chooses its executor only after reading the Snakefile.
        return self._here if self._workflow.local_exec else self._here.on_cluster()

    def _job(self, wildcards: Any) -> Job:
        return self._plan.jobs[wildcards.job.rpartition("-")[2]]

    def _take_stock(self) -> set[str]:
        """The hashes of the jobs whose artefacts are whole and current. Just these get their markers."""
        digests: dict[str, str | None] = {}
        finished = set()
        for job in self._plan.jobs.values():  # inputs come first
            path = Path(self._markers[job.hash])
            # Looked at first, in case another run finishes the job meanwhile.
            marked, stored = path.exists(), job.output.exists()
            record = records.verified(job.folder) if stored else {}
            if record and records.made_from(record, digests):
                finished.add(job.hash)
                digests[job.hash] = records.digest_in(record)
                if not marked:
                    path.touch()
                continue
            if stored and (job.folder / records.RECORD).exists():
                why = "was made from an input that has changed" if record else "is damaged"
                print(f"{job.folder} {why}, and is made again when it is needed.", file=sys.stderr)
                (job.folder / records.RECORD).unlink(missing_ok=True)
            if marked:
                path.unlink(missing_ok=True)
        return finished

    def _estimate(self, demand: Callable[[Job, bool, int], int], wildcards: Any, attempt: int) -> int:
        """Snakemake asks again for every job that is ready, whenever any job ends."""
        job = self._job(wildcards)
        if (key := (demand.__name__, job.hash, attempt)) in self._estimates:
            return self._estimates[key]
        ready = all(other.output.exists() for other in job.upstream)
        value = demand(job, self._placed(job)["device"] != "cpu", attempt)
        return self._estimates.setdefault(key, value) if ready else value


class Submitted:
    """A run as a cluster's node sees it. It plans nothing, so that conf/ and the node's size play no part."""

    folder, receipt, report = STORE.parent, str(STORE.parent / RECEIPT), str(STORE / DATA)

    def inputs(self, wildcards: Any) -> list[str]:
        """None: the job waits for those that it was submitted with, and checks them itself."""
        return []

    def resources(self, stage: str) -> dict[str, Resource]:
        """What `srun` has to be told again within the allocation."""
        return {
            "gpu": lambda wildcards: _scheduled_gpus(read_spec(STORE / stage / wildcards.job)["placement"])
        }


def _scheduled_gpus(placement: Mapping[str, Any]) -> int | None:
    return 1 if placement["device"] != "cpu" and "gpus" not in placement else None


def _note_unexplained(folder: Path, message: str | None, logs: list[str]) -> None:
    """For a job that could not say why it ended."""
    if folder.is_relative_to(STORE) and not failures.noted(folder):
        reason = re.split(r"\n|Detailed failure|For further", message or failures.KILLED)[0].strip()
        failures.note(folder, " ".join([reason, *(f"See {log}" for log in logs)]), message or "")
