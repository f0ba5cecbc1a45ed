"""Time the ELA features beside pflacco and orivex, in CPU time on one thread.

    python benchmarks/ela.py [--large]

orivex is timed if it can be imported. pflacco's environment is built in the user's cache.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import cocoex
import numpy as np
import pooch
from threadpoolctl import threadpool_limits

from optscape import features
from optscape.core.arrays import Floats
from optscape.pipeline import environments
from optscape.representations.ela.features import table
from optscape.representations.pflacco import run_pflacco

FUNCTIONS = (1, 8, 10, 15, 21)
SHAPES = ((100, 2), (250, 5), (500, 10), (10, 10), (30, 30), (50, 50))
BATCH = 200


def bbob_samples(count: int, size: int, dimension: int) -> tuple[Floats, Floats]:
    x = np.random.default_rng(0).uniform(-5, 5, (count, size, dimension))
    problems = [cocoex.BareProblem("bbob", function, dimension, 1) for function in FUNCTIONS]
    return x, np.array([problems[index % len(problems)](points) for index, points in enumerate(x)])


def seconds(call: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    call(*arguments)
    return time.process_time() - began


def one_by_one(call: Callable[[Floats, Floats], object], x: Floats, y: Floats) -> float:
    """The median time of a call, on samples that it has not seen."""
    return float(np.median([seconds(call, points, values) for points, values in zip(x, y, strict=True)]))


def time_orivex(x: Floats, y: Floats) -> float:
    if not find_spec("orivex"):
        return np.nan
    import orivex

    names, box = [spec.name for spec in orivex.list_features()], np.full(x.shape[-1], 5.0)
    return one_by_one(lambda a, b: orivex.compute(orivex.LandscapeSample(a, b, -box, box), names), x, y)


def compare(python: Path, size: int, dimension: int, count: int) -> str:
    x, y = bbob_samples(count, size, dimension)
    alone = one_by_one(features, x, y)
    batched = seconds(features, x, y) / count
    three_views = seconds(table, x, y, ("linear", "log", "rank")) / count
    orivex = time_orivex(x[: count // 4 + 1], y[: count // 4 + 1])
    few = slice(len(FUNCTIONS))
    pflacco = np.median(run_pflacco(python, x[few], y[None, few])["seconds"])
    ours = [f"{1e3 * value:.2f}" for value in (alone, batched, three_views)]
    peers = [f"{1e3 * value:,.1f} ({value / alone:.1f}×)" for value in (pflacco, orivex)]
    return f"| {' | '.join([f'{size:,}', str(dimension), *ours, *peers])} |"


def in_fresh_process(size: int, dimension: int, **variables: str) -> str:
    command = [sys.executable, __file__, "--once", str(size), str(dimension)]
    return subprocess.check_output(command, env=os.environ | variables, text=True).strip()


def once(size: int, dimension: int) -> str:
    spent = seconds(features, *bbob_samples(1, size, dimension))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return f"{spent:.1f} s, {peak / 1e9:.2f} GB for the whole process"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--large", action="store_true", help="add 2,500 and 20,000 points (minutes)")
    parser.add_argument(
        "--once", nargs=2, type=int, metavar=("N", "D"), help="just one call, with its memory"
    )
    options = parser.parse_args()
    if options.once:
        print(once(*options.once))
        return

    # These come first because a child's peak memory starts at its parent's.
    with tempfile.TemporaryDirectory() as empty:
        print("First call ever:", in_fresh_process(100, 2, NUMBA_CACHE_DIR=empty))
        print("First call of a later process:", in_fresh_process(100, 2, NUMBA_CACHE_DIR=empty))
    if options.large:
        for dimension in (2, 10, 50):
            print(f"20,000 points in {dimension}-D:", in_fresh_process(20_000, dimension), flush=True)

    python = environments.build("pflacco", pooch.os_cache("optscape") / "pflacco")
    features(*bbob_samples(1, 100, 2))
    print("\nMilliseconds a sample:\n")
    print("| n | D | One call | In a batch | In a batch, three views | pflacco | orivex |")
    print("|---:" * 7 + "|")
    for size, dimension in SHAPES:
        print(compare(python, size, dimension, BATCH), flush=True)
    if options.large:
        print(compare(python, 2500, 50, 1), flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
