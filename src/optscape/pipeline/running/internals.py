"""What the workflow needs from Snakemake that its public interface lacks.

These are the reason why pyproject.toml pins Snakemake's minor version. tests/cluster exercises each.
"""

from pathlib import Path
from typing import Any

# Snakemake's default limit, in submissions per second.
_DEFAULT_RATE = 100


def scheduled_jobs(workflow: Any) -> dict[Path, bool]:
    """The folder of each job that is about to run, and whether the user forced it."""
    dag = workflow.dag
    return {Path(path).parent: dag.reason(job).forced for job in dag.needrun_jobs() for path in job.output}


def drop_default_rate_limit(workflow: Any) -> None:
    """Remove the limit on submissions per second, unless the user has lowered it.

    It keeps a timer going for every finished job, which in a long run occupies a core. No option removes it.
    """
    limiter = workflow.scheduler.job_rate_limiter
    if limiter and limiter.max_jobs / limiter.timespan >= _DEFAULT_RATE:
        workflow.scheduler.job_rate_limiter = None


def typed_config(workflow: Any) -> list[str]:
    """The words of --config as they were typed. Snakemake's `config` has already turned 1.10 into 1.1."""
    return workflow.config_settings.config_args


def keep_config_from_nodes(workflow: Any) -> None:
    """Submit jobs without the configuration, since they read their frozen settings.

    Two shells would mangle the text of --config, and a node may not see the file of --configfile.
    """
    workflow.config_settings.configfiles = []
    workflow.config_settings.config_args = None
