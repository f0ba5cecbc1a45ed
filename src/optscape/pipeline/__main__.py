"""What Snakemake runs for each job: `python -m optscape.pipeline FILE`, for any file in the job's folder."""

import os
import sys
from pathlib import Path

from optscape.core.startup import collect_less_garbage
from optscape.pipeline.running import launcher

# Snakemake limits OpenMP and BLAS to the job's threads, but not numba.
os.environ["NUMBA_NUM_THREADS"] = os.environ.setdefault("OMP_NUM_THREADS", "1")

if __name__ == "__main__":
    folder = Path(sys.argv[1]).parent
    try:
        if (succeeded := launcher.delegate(folder)) is not None:
            sys.exit(not succeeded)
    except KeyboardInterrupt:
        sys.exit(130)

    collect_less_garbage()

    from optscape.pipeline.running import runner

    runner.main(folder)
