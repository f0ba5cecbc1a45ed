"""Runs each study that has committed scores, compares the two, and says where the time went.

    python benchmarks/reproduce.py [--accept] [NAME...]

The command of a study is the `overrides` of its results/reference/NAME/config.yaml. What the store already
holds is not run again, and then counts in the stages' CPU time but not in the minutes.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from optscape.pipeline.running.runs import manifests, usage_of
from optscape.pipeline.store import STORE

REFERENCE = Path("results/reference")
KEYS, FIGURES = ["method", "split", "seed", "group", "metric"], ["value", "low", "high"]
STAGES = {
    "Solvers": ("benchmark", "performance"),
    "Probe": ("probe",),
    "Represent": ("environment", "pretrain", "represent", "learn"),
    "Fit": ("fit",),
    "Score": ("score",),
    "Report": ("report",),
}


def differences(committed: Path, made: Path) -> tuple[int, int]:
    """The lines that differ or that only one file has, and all lines."""
    first, second = (pd.read_csv(path).set_index(KEYS)[FIGURES] for path in (committed, made))
    both = first.index.intersection(second.index)
    same = np.isclose(first.loc[both], second.loc[both], rtol=1e-6, atol=0, equal_nan=True).all(axis=1)
    count = len(first.index.union(second.index))
    return count - int(same.sum()), count


def profile(name: str) -> list[str]:
    [run] = (run for run in manifests() if run.folder.name == name)
    used, seconds = {job: usage_of(STORE / job) for job in run.states()}, Counter[str]()
    for job, usage in used.items():
        seconds[job.partition("/")[0]] += usage.get("cpu_seconds", 0)
    times = (sum(seconds[stage] for stage in stages) for stages in STAGES.values())
    peak = max(usage.get("peak_mb", 0) for usage in used.values())
    return [f"{value:,.0f}" for value in (len(used), *times, peak)]


def main() -> int:
    known = sorted(path.parent.name for path in REFERENCE.glob("*/config.yaml"))
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"by default all: {', '.join(known)}")
    parser.add_argument("--accept", action="store_true", help="make the new scores the committed ones")
    options = parser.parse_args()
    for name in set(options.names) - set(known):
        parser.error(f"no committed study is named '{name}'; choose from: {', '.join(known)}")
    header = ["Command", "Scores that differ", "Minutes", "Jobs", *STAGES, "Peak MB"]
    print(f"| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}", flush=True)
    failed = False
    for name in options.names or known:
        overrides = yaml.safe_load((REFERENCE / name / "config.yaml").read_text())["overrides"]
        start, folder = time.monotonic(), STORE.parent / name
        # A GPU rounds differently.
        command = [sys.executable, "-m", "optscape", "run", *overrides, "device=cpu"]
        subprocess.run(command, stdout=sys.stderr, check=True)
        minutes = (time.monotonic() - start) / 60
        differing, count = differences(REFERENCE / name / "scores.csv", folder / "scores.csv")
        cells = [f"`{shlex.join(['optscape', 'run', *overrides])}`", f"{differing:,} of {count:,}"]
        print(f"| {' | '.join([*cells, f'{minutes:.1f}', *profile(name)])} |", flush=True)
        for file in ("scores.csv", "config.yaml") if options.accept else ():
            shutil.copyfile(folder / file, REFERENCE / name / file)
        failed |= bool(differing) and not options.accept
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
