"""The share of each network's training time that goes to preparing batches.

    python benchmarks/batches.py [maps] [contours] [contour_tuned]

It plans the studies at scale=laptop, and times one fold of four functions through the real store.
"""

import contextlib
import sys
import tempfile
import time
from typing import Any
from unittest import mock

import torch

from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.store.job import execute
from optscape.pipeline.store.pool import Pool
from optscape.training import loop

FEW = ["suite.functions=[1,8,15,21]", "model.epochs=3", "split.folds=2", "performance=identity"]
STUDIES = {
    "maps": ["study=prager2022", "methods=[map_*,pct_*]", "split=instance", "train.instances=20"],
    "contours": ["study=contour", "methods=[contour_combined,contour_separate]", "split=problem"],
    "contour_tuned": ["study=contour", "methods=[contour_tuned]", "split=problem"],
}


class Clock:
    """Adds up the time spent in a function."""

    def __init__(self, owner: Any, name: str) -> None:
        self.seconds, original = 0.0, getattr(owner, name)

        def timed(*arguments: Any) -> Any:
            start = time.process_time()
            result = original(*arguments)
            self.seconds += time.process_time() - start
            return result

        self.patch = mock.patch.object(owner, name, timed)


def main() -> None:
    torch.set_num_threads(1)
    # A first optimiser imports for seconds, which would pass for training.
    torch.optim.AdamW(torch.nn.Linear(1, 1).parameters()).step()
    for name in sys.argv[1:] or STUDIES:
        plan = Plan(load_study([*STUDIES[name], *FEW], Catalog()))
        for job in plan.jobs.values():
            if job.rule in ("score", "report") or (job.rule == "fit" and "-0-" not in job.name):
                continue
            job.freeze()
            if job.rule != "fit":
                execute(job.output)
                continue
            drawing, training = Clock(Pool, "take"), Clock(loop, "train")
            with drawing.patch, training.patch:
                execute(job.output)
            print(
                f"{job.name[:-19]:<42}{drawing.seconds / training.seconds:>6.1%} of {training.seconds:.1f} s"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
