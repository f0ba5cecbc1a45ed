"""The time and memory of a study from large tables.

`python benchmarks/tables.py` writes 10,000 problems by 100 solvers by 200 features of pure noise, on which a
forest grows largest. It plans the study and reads the tables, and with `--run` it does every other job too.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

STUDY = (
    "study=tables representation.path=features.csv performance.path=results.csv performance.measure=minimise"
)


def write_tables(problems: int, solvers: int, features: int, long: bool) -> None:
    import numpy as np
    import pandas as pd

    rng, ids = np.random.default_rng(0), pd.Index([f"p{n}" for n in range(problems)], name="id")
    pd.DataFrame(rng.normal(size=(problems, features)), ids).add_prefix("x").to_csv("features.csv")
    results = pd.DataFrame(rng.normal(size=(problems, solvers)), ids).add_prefix("s")
    (results.melt(var_name="solver", ignore_index=False) if long else results).to_csv("results.csv")


def plan(overrides: list[str]) -> None:
    """Plan the study, and print the rule and the artefact of each job."""
    from optscape.pipeline.planning.catalog import Catalog
    from optscape.pipeline.planning.plan import Plan
    from optscape.pipeline.planning.study import load_study

    for job in Plan(load_study([*STUDY.split(), *overrides], Catalog())).jobs.values():
        job.freeze()
        print(job.output)


def measured(name: str, *arguments: str) -> list[str]:
    """Run Python with these arguments, print its CPU time and peak memory, and return its output."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as process:
        lines = process.stdout.read().splitlines() if process.stdout else []
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed")
    print(f"{name:<48}{used.ru_utime + used.ru_stime:>8.1f} s{used.ru_maxrss / 2**10:>8.0f} MB", flush=True)
    return lines


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("overrides", nargs="*", help="such as model=rf")
    parser.add_argument("--size", type=int, nargs=3, default=(10_000, 100, 200))
    parser.add_argument("--long", action="store_true", help="write the results as a long table")
    parser.add_argument("--run", action="store_true", help="also fit, score and report")
    parser.add_argument("--step", choices=["write", "plan"], help=argparse.SUPPRESS)
    options, script = parser.parse_args(), str(Path(__file__).resolve())
    if options.step:
        write_tables(*options.size, options.long) if options.step == "write" else plan(options.overrides)
        sys.exit()
    # Each step is a process of its own, as each job is, so that its peak memory is its own.
    os.environ["OMP_NUM_THREADS"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        measured("writing the tables", script, *sys.argv[1:], "--step=write")
        for output in map(Path, measured("planning", script, *sys.argv[1:], "--step=plan")):
            if options.run or output.parts[-3] in ("performance", "represent"):
                measured("/".join(output.parts[-3:-1])[:-17], "-m", "optscape.pipeline", str(output))
