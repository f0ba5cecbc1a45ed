"""All that the Snakefile needs to know about a study: its jobs, their inputs and their resources."""

import json
import logging
import os
import re
import sys
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from snakemake_interface_logger_plugins.common import LogEvent

from optscape.core.startup import collect_less_garbage
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.overrides import from_snakemake
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.running import executor, failures, internals, preloads, resources, runner, runs
from optscape.pipeline.running.failure_report import report_failures
from optscape.pipeline.running.placement import Hardware, Placement
from optscape.pipeline.store import DATA, STORE, publish, records
from optscape.training import gpus

_KILLED = "killed without a message, as happens when memory runs out"


def load(config: Mapping[str, Any], workflow: Any) -> "PlannedStudy | SubmittedJob":
    """Plan the study that `config` describes. A cluster's node runs one frozen job, and plans nothing."""
    collect_less_garbage()
    executor.register()
    with failures.exit_with_message():
        return SubmittedJob() if workflow.remote_exec else PlannedStudy(config, workflow)


class PlannedStudy:
    """A study as the Snakefile sees it on the machine where the run is started."""

    def __init__(self, config: Mapping[str, Any], workflow: Any) -> None:
        hardware, overrides = Hardware.split_off(from_snakemake(config, internals.typed_config(workflow)))
        self._workflow, self._plan = workflow, Plan(load_study(overrides, Catalog(Path.cwd())))
        self._jobs = {job.name: job for job in self._plan.jobs.values()}
        self.report = self._plan.report.output
        self.receipt = STORE.parent / self._plan.study.name / f"{publish.RECEIPT}{self._plan.report.hash}"
        unfinished = [job for job in self._jobs.values() if not records.keep_if_current(job.folder)]
        if publish.is_published(self.report, self.receipt):
            records.postdate([self.receipt], [self.report])
        else:
            self.receipt.unlink(missing_ok=True)
        self._uses_devices = hardware.device == "cuda" or any(resources.networks(j.stage) for j in unfinished)
        wants_gpus = self._uses_devices and hardware.device != "cpu"
        self._local = Placement(hardware, *gpus.find_gpus()) if wants_gpus else Placement(hardware)
        if self._local.local_gpus:
            workflow.register_resource("gpu_slots", len(self._local.local_gpus) * hardware.fits_per_gpu)
        self._device = cache(lambda name: self._placement.of(self._jobs[name].stage))
        # SLURM's executor drops every SLURM_* variable if the run is itself started within a SLURM job.
        self._slurm_site = _variables("SLURM_CONF")

    def names(self, stage: str, variant: str) -> str:
        """A pattern for the names of the jobs that one of a stage's rules runs."""
        jobs = (job for job in self._jobs.values() if job.rule == stage)
        return f".+-(?:{'|'.join(j.hash for j in jobs if resources.rule_variant(j.stage) == variant)})"

    def inputs(self, wildcards: Any) -> dict[str, list[str]]:
        """The artefacts that a job reads, by their roles."""
        inputs = self._jobs[wildcards.job].inputs
        return {role: [str(job.output) for job in jobs] for role, jobs in inputs.items()}

    @cached_property
    def resources(self) -> dict[str, Any]:
        """Functions for Snakemake that give each resource of a job. None asks for nothing."""
        asked: dict[str, Callable[..., int | None]] = {
            "mem_mb": lambda wildcards, attempt: self._estimate(wildcards.job, attempt)[0],
            "runtime": lambda wildcards, attempt: self._estimate(wildcards.job, attempt)[1],
        }
        if self._local.hardware.device != "cpu" and gpus.torch_has_cuda():
            asked["gpu"] = lambda wildcards: self._device(wildcards.job).get("scheduled_gpus")
        if self._local.local_gpus:
            asked["gpu_slots"] = lambda wildcards: self._device(wildcards.job).get("slots")
        return asked

    def start(self) -> None:
        """Register the run, and freeze the settings of the jobs that are about to run."""
        os.environ |= self._slurm_site
        internals.drop_default_rate_limit(self._workflow)
        internals.keep_config_from_nodes(self._workflow)
        logging.getLogger("snakemake.logging").addFilter(_watch_log)
        forced = internals.scheduled_jobs(self._workflow)
        pending = [job for job in self._jobs.values() if job.folder in forced]
        reused = [job for job in self._jobs.values() if job.folder not in forced and job.output.exists()]
        with failures.exit_with_message():
            publish.check(self.receipt)
            if self._uses_devices:
                print(self._placement.announce(), file=sys.stderr)
            overrides = self._plan.study.overrides
            self._lock = runs.register(self.receipt, overrides, [*map(str, reused)], [*map(str, pending)])
            for job in pending:
                if forced[job.folder]:
                    runner.discard(job.folder)
                (job.folder / failures.FAILURE).unlink(missing_ok=True)
                job.freeze(self._device(job.name))
        on_cpus = [job for job in pending if self._device(job.name)["device"] == "cpu"]
        executor.Executor.libraries = preloads.shared_by(on_cpus) if self._workflow.local_exec else []

    def report_failures(self) -> None:
        """Publish what has finished, and say what has failed."""
        with failures.exit_with_message():
            print(report_failures(self._plan, self.receipt.parent), file=sys.stderr)

    @cached_property
    def _placement(self) -> Placement:
        # Snakemake chooses its executor only after reading the Snakefile.
        return self._local if self._workflow.local_exec else self._local.on_cluster()

    def _estimate(self, name: str, attempt: int) -> tuple[int, int]:
        return resources.estimate(self._jobs[name], self._device(name)["device"] != "cpu", attempt)


class SubmittedJob:
    """A study as the Snakefile sees it on a cluster's node. It reads nothing from conf/."""

    report, receipt = STORE / DATA, STORE.parent / publish.RECEIPT

    def __init__(self) -> None:
        # On a node, SLURM's executor reads the Snakefile, drops the SLURM_* variables and calls `srun`, which
        # fails at a site that relies on SLURM_CONF. The resource `mpi` has it start the job without `srun`.
        # The first step of a job array must not have it, or every task would run the same job.
        self.resources = {} if any("array-execs" in word for word in sys.argv) else {"mpi": "none"}
        # The job's own Snakemake then reads the Snakefile again, and gets the variables back.
        saved = os.environ.setdefault("OPTSCAPE_SLURM_VARIABLES", json.dumps(_variables("SLURM_")))
        os.environ |= json.loads(saved)

    def names(self, stage: str, variant: str) -> str:
        """Any name, since the node is told which rule to run."""
        return ".+"

    def inputs(self, wildcards: Any) -> dict[str, list[str]]:
        """None: the job waits for the inputs that it was submitted with, and checks them itself."""
        return {}


def _variables(prefix: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(prefix)}


def _watch_log(entry: Any) -> bool:
    """A filter on Snakemake's log. It records the failure of a job that could not say why it ended.

    A logger plug-in gets the same entries, but through a queue, and so possibly after `onerror` has run.
    """
    if getattr(entry, "event", None) == LogEvent.JOB_ERROR and entry.output:
        folder = Path(entry.output[0]).parent
        if folder.is_relative_to(STORE) and not (folder / failures.FAILURE).exists():
            reason = re.split(r"\n|Detailed failure|For further", entry.rule_msg or _KILLED)[0].strip(" .")
            failures.record(folder, f"{reason}. See {' and '.join(entry.log)}", entry.rule_msg or "")
    # The store never holds an incomplete file, so Snakemake's warning about them would mislead.
    return not str(entry.msg).startswith("--keep-incomplete")
