"""Ends a run in which jobs failed: reports on the experiments that finished, and names the causes."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.running import failures, runs
from optscape.pipeline.store.job import Job
from optscape.pipeline.store.publish import RECEIPT, publish


def report_failures(plan: Plan, folder: Path) -> str:
    """Publish the experiments that finished, if all the others failed, and return a message for the user."""
    # For each job that cannot finish, the job that failed: itself, or one that it needs.
    culprits: dict[Job, Job] = {}
    by_reason = defaultdict(list)
    for job in plan.jobs.values():  # Inputs come first.
        if (state := runs.state_of(job.folder)) == "failed":
            culprits[job] = job
            by_reason[failures.reason(job.folder)].append(str(job))
        elif state != "done" and (inherited := [culprits[up] for up in job.upstream if up in culprits]):
            culprits[job] = inherited[0]
    if not culprits:
        return "Stopped. The same command carries on from here."
    # One line for each reason, since every fold of a broken method fails alike.
    lines = [
        f"error: {min(jobs)} failed: {reason}" + f" (and {len(jobs) - 1} more like it)" * (len(jobs) > 1)
        for reason, jobs in by_reason.items()
    ]
    failed = {index: culprits[job] for index, job in enumerate(plan.scores) if job in culprits}
    if methods := dict.fromkeys(plan.methods[index] for index in failed):
        lines.append(f"Without scores in at least one split: {', '.join(methods)}")
    finished = {runs.state_of(job.folder) for job in plan.scores if job not in culprits} == {"done"}
    # A benchmark reports only on the solvers that have all their runs.
    if failed and finished and (plan.study.entries or {*plan.methods} - {*methods}):
        reasons = {index: f"{job}: {failures.reason(job.folder)}" for index, job in failed.items()}
        report = plan.report_without(reasons)
        report.freeze()
        if not subprocess.run([sys.executable, "-m", "optscape.pipeline", report.output]).returncode:
            publish(report.output, folder / f"{RECEIPT}{report.hash}")
            lines.append(f"The report on the others is {folder / 'report.html'}")
    return "\n".join([*lines, "The same command retries what failed, and repeats nothing else."])
