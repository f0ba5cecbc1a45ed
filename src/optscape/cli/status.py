"""`optscape status`: what each run in this folder has done, is doing, has failed at and has left."""

import shlex
import time
from collections import Counter
from datetime import datetime
from typing import TYPE_CHECKING

from optscape.cli import Commands
from optscape.core.errors import InputError

if TYPE_CHECKING:
    from optscape.pipeline.running.runs import JobState, Manifest

_STAGES = "record train benchmark performance environment pretrain probe represent learn fit score report"
_STATES: tuple["JobState", ...] = ("done", "running", "failed", "left")
_MOST_LISTED = 20


def register(commands: Commands) -> None:
    """Add the command to the parser."""
    status = commands.add_parser("status", help="show which jobs are done, running, failed and left")
    status.add_argument("name", nargs="?", help="a folder in results/; by default, all of them")
    status.set_defaults(action=lambda options: show_status(options.name))


def show_status(name: str | None) -> None:
    """Print the latest run of this folder in results/, or of every folder."""
    from optscape.pipeline.running.runs import manifests

    known = manifests()
    if not (runs := [run for run in known if name in (None, run.folder.name)]):
        names = ", ".join(run.folder.name for run in known)
        raise InputError(f"no run is named '{name}'; valid: {names}" if names else "no run was started here")
    print("\n\n".join("\n".join(_lines(run)) for run in runs))


def _lines(run: "Manifest") -> list[str]:
    from optscape.pipeline.running import failures
    from optscape.pipeline.running.runs import usage_of
    from optscape.pipeline.store import STORE

    states = run.states()
    usage = {job: usage_of(STORE / job) for job, state in states.items() if state != "left"}
    lines = [
        f"{run.folder.name}: {_run_state(run, states)}",
        f"started {datetime.fromtimestamp(run.started):%Y-%m-%d %H:%M}: {shlex.join(run.overrides)}",
        f"{'stage':<12}" + "".join(f"{word:>9}" for word in (*_STATES, "CPU time", "peak MB")),
    ]
    for stage in _STAGES.split():
        if not (own := [job for job in states if job.startswith(f"{stage}/")]):
            continue
        counts, used = Counter(states[job] for job in own), [usage.get(job, {}) for job in own]
        cpu = _duration(sum(job.get("cpu_seconds", 0) for job in used))
        peak = round(max(job.get("peak_mb", 0) for job in used))
        cells = (*(counts[state] for state in _STATES), cpu, peak)
        lines.append(f"{stage:<12}" + "".join(f" {cell:>8}" for cell in cells))
    for state in ("running", "failed"):
        jobs = [job for job in states if states[job] == state]
        for job in jobs[:_MOST_LISTED]:
            if state == "failed":
                lines.append(f"failed  {job}: {failures.reason(STORE / job)}")
            elif "started" in (attempt := usage[job]):
                since = _duration(time.time() - attempt["started"])
                lines.append(f"running {job}: for {since} on {attempt['host']}, {attempt['device']}")
            else:
                lines.append(f"running {job}: starting")
        lines += [f"and {len(jobs) - _MOST_LISTED} more {state}"] * (len(jobs) > _MOST_LISTED)
    return lines


def _run_state(run: "Manifest", states: "dict[str, JobState]") -> str:
    if run.alive:
        return f"running, as process {run.pid} on {run.host}"
    if (run.folder / run.receipt).exists():
        return "finished"
    return ("failed" if "failed" in states.values() else "stopped") + "; the same command carries on"


def _duration(seconds: float) -> str:
    """Seconds as hours, minutes and seconds.

    >>> _duration(61.2), _duration(100 * 3600)
    ('0:01:01', '100:00:00')
    """
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
