"""An executor plug-in for Snakemake, which starts the store's jobs through the launcher.

It extends Snakemake's local executor, and differs from it in three ways:

- A job on the CPU is a fork of a process that has already imported the libraries.
- An output is not deleted before its job starts. The job keeps an artefact that is still current.
- The benchmark file holds the kernel's totals for the job. Snakemake would sample them, every 30 s in a long
  job, and would not see a fork at all.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, ClassVar

from snakemake_interface_executor_plugins.executors.base import SubmittedJobInfo
from snakemake_interface_executor_plugins.registry import ExecutorPluginRegistry

from optscape.pipeline.running.launcher import Launcher, Request, thread_limits
from optscape.pipeline.running.runner import placement_of
from optscape.pipeline.store import STORE

_LOCAL: Any = ExecutorPluginRegistry().get_plugin("local")
common_settings = _LOCAL.common_settings


def register() -> None:
    """Take the place of the local executor, on the user's machine and on a cluster's nodes alike.

    A name of its own would need `executor:` in the default profile, which overrides any cluster profile.
    """
    ExecutorPluginRegistry().register_plugin("snakemake_executor_plugin_local", sys.modules[__name__])


class Executor(_LOCAL.executor):
    """Runs each job that writes to the store, and leaves all other rules to the local executor."""

    #: What the launcher imports before its first fork.
    libraries: ClassVar[list[str]] = []

    def __post_init__(self) -> None:
        super().__post_init__()
        self._launcher, self._cancelled = Launcher(), False
        # The scheduler limits how many jobs run at once, and a thread is made only when none is idle.
        self._waiters = ThreadPoolExecutor(max_workers=sys.maxsize)

    def run_job(self, job: Any) -> None:
        """Start a job, and report on it once it has ended."""
        if not (job.output and Path(job.output[0]).is_relative_to(STORE)):
            super().run_job(job)
            return
        Path(job.resources.tmpdir).mkdir(parents=True, exist_ok=True)
        environment = os.environ | thread_limits(job.threads) | {"TMPDIR": job.resources.tmpdir}
        # A job has to choose its GPU, or a number of threads, before the libraries are imported.
        fork = job.threads == 1 and placement_of(Path(job.output[0]).parent)["device"] == "cpu"
        request = Request(job.output[0], job.log[0], job.benchmark, environment, fork)
        self._launcher.start(self.libraries)
        self.report_job_submission(info := SubmittedJobInfo(job))
        self._waiters.submit(self._wait_for, request, info)

    def cancel(self) -> None:
        """Start no more jobs, and wait for those that Ctrl-C has interrupted."""
        self._cancelled = True
        self.shutdown()

    def shutdown(self) -> None:
        """End the launcher, and wait for the running jobs."""
        self._launcher.stop(at_once=self._cancelled)
        self._waiters.shutdown()
        super().shutdown()

    def _wait_for(self, request: Request, info: SubmittedJobInfo) -> None:
        if self._launcher.run(request):
            self.report_job_success(info)
        elif not self._cancelled:
            self.report_job_error(info)
