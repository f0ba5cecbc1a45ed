"""All that is asked of Snakemake beyond its rules. Most of this is not in its public interface."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Snakemake's default limit, in submissions per second.
_DEFAULT_RATE = 100


def scheduled(workflow: Any) -> dict[Path, bool]:
    """The folder of each job that is about to run, and whether the user forced it."""
    dag = workflow.dag
    return {Path(path).parent: dag.reason(job).forced for job in dag.needrun_jobs() for path in job.output}


def drop_idle_timers(workflow: Any) -> None:
    """The rate limiter keeps a timer going for every finished job, which in a long run eats a core.

    Its default never binds, since a submission takes longer than that. A user's lower limit stays.
    """
    limiter = workflow.scheduler.job_rate_limiter
    if limiter and limiter.max_jobs / limiter.timespan >= _DEFAULT_RATE:
        workflow.scheduler.job_rate_limiter = None


def keep_config_from_jobs(workflow: Any) -> None:
    """Jobs read their frozen settings. Two shells would mangle --config, and a node may not see the file."""
    workflow.config_settings.configfiles = []
    workflow.config_settings.config_args = None


def on_job_error(callback: Callable[[Path, str | None, list[str]], None]) -> None:
    """`callback` gets the job's folder, the executor's message (such as SLURM's status) and its log files."""

    def listen(record: logging.LogRecord) -> bool:
        if getattr(record, "event", None) == "job_error":
            for path in vars(record)["output"][:1]:
                callback(Path(path).parent, vars(record)["rule_msg"], vars(record)["log"])
        return True

    logging.getLogger("snakemake.logging").addFilter(listen)
