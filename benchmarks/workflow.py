"""The workflow's own speed, through the `optscape` command.

`python benchmarks/workflow.py planning` times a dry run of each study that needs no files, at scale=paper.
`python benchmarks/workflow.py cores` times the quickstart on one core and on two, and needs an idle machine.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from optscape.pipeline.planning.catalog import Catalog

#: These studies have no problems until a user names some files.
NEED_FILES = {"aslib", "files", "tables"}


def run(*words: str) -> tuple[float, float, subprocess.CompletedProcess[str], bytes]:
    """Wall and CPU seconds, the finished process, and the scores if it made any."""
    with tempfile.TemporaryDirectory() as folder:
        start, before = time.perf_counter(), os.times()
        command = [sys.executable, "-m", "optscape", "run", *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        wall, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
        return wall, cpu, done, b"".join(map(Path.read_bytes, Path(folder).glob("results/*/scores.csv")))


def planning() -> None:
    print(f"{'study':<22}{'jobs':>6}{'wall s':>8}{'CPU s':>8}")
    for study in sorted(Catalog().files("study").keys() - NEED_FILES):
        wall, cpu, done, _ = run(f"study={study}", "scale=paper", "--dry-run")
        if done.returncode:
            sys.exit(done.stderr)
        jobs = re.findall(r"^total +(\d+)", done.stdout + done.stderr, re.MULTILINE)[0]
        print(f"{study:<22}{jobs:>6}{wall:>8.1f}{cpu:>8.1f}", flush=True)


def cores(overrides: list[str]) -> None:
    run(*overrides, "scale=smoke")  # compiles the kernels, which only a first run pays for
    walls, scores = [], set()
    for count in (1, 2):
        wall, cpu, done, made = run(*overrides, "device=cpu", "--cores", str(count))
        if done.returncode:
            sys.exit(done.stderr)
        print(f"--cores {count}: {wall:.0f} s, with {cpu:.0f} s of CPU time", flush=True)
        walls.append(wall)
        scores.add(made)
    print(
        f"{walls[0] / walls[1]:.2f} times as fast, with {'the same' if len(scores) == 1 else 'OTHER'} scores"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["planning", "cores"])
    parser.add_argument("overrides", nargs="*", help="for `cores`")
    options = parser.parse_args()
    planning() if options.what == "planning" else cores(options.overrides)
