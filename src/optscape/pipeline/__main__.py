"""Runs one job: `python -m optscape.pipeline results/store/<stage>/<job>/data.h5`."""

import os
import sys
from pathlib import Path

from optscape.core.startup import collect_less_garbage

# Snakemake limits OpenMP and BLAS to the job's threads, but not numba.
os.environ["NUMBA_NUM_THREADS"] = os.environ.setdefault("OMP_NUM_THREADS", "1")

if __name__ == "__main__":
    collect_less_garbage()

    from optscape.pipeline.running import runner

    runner.main(Path(sys.argv[1]).parent)
