"""What is left of a run in which jobs failed: a report on the rest, and the reasons."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.running import failures, runs
from optscape.pipeline.store.job import Job
from optscape.pipeline.store.publish import RECEIPT, publish


def salvage(plan: Plan, folder: Path) -> str:
    """Publishes the experiments that finished, if all the others failed. Gives a message for the user."""
    causes = _causes(plan)
    failed = {index: cause for index, job in enumerate(plan.scores) if (cause := causes[job.hash])}
    lines = [f"error: {job} failed: {reason}" for job, reason in _first_of_each(causes)]
    if not lines:
        return "Stopped. The same command carries on from here."
    methods = dict.fromkeys(plan.study.entries[index].method for index in failed)
    lines += [f"Without scores in at least one split: {', '.join(methods)}"] * bool(methods)
    others = [job for index, job in enumerate(plan.scores) if index not in failed]
    if failed and others and all(runs.state_of(job.folder) == "done" for job in others):
        report = plan.report_without({i: f"{job}: {why}" for i, (job, why) in failed.items()})
        report.freeze()
        if not subprocess.run([sys.executable, "-m", "optscape.pipeline", report.output]).returncode:
            publish(report.output, folder / f"{RECEIPT}{report.hash}")
            lines.append(f"The report on the others is {folder / 'report.html'}")
    return "\n".join([*lines, "The same command retries what failed, and repeats nothing else."])


def _causes(plan: Plan) -> dict[str, tuple[Job, str] | None]:
    """By hash, the failure that keeps each job from finishing: its own, or that of a job that it needs."""
    causes: dict[str, tuple[Job, str] | None] = {}
    for job in plan.jobs.values():  # inputs come first
        if runs.state_of(job.folder) == "done":
            causes[job.hash] = None
        elif reason := failures.reason(job.folder):
            causes[job.hash] = job, reason
        else:
            causes[job.hash] = next(filter(None, (causes[other.hash] for other in job.upstream)), None)
    return causes


def _first_of_each(causes: dict[str, tuple[Job, str] | None]) -> list[tuple[Job, str]]:
    """One job for each reason, since every fold of a broken method fails alike."""
    by_reason: dict[str, set[Job]] = defaultdict(set)
    for job, reason in filter(None, causes.values()):
        by_reason[reason].add(job)
    return [
        (min(jobs, key=str), reason + f" (and {len(jobs) - 1} more like it)" * (len(jobs) > 1))
        for reason, jobs in by_reason.items()
    ]
