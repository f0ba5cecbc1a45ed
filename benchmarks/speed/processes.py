"""Starts what is timed: on one thread, in the environment that it needs, and in a process of its own."""

import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from optscape.representations import environments

HERE = Path(__file__).absolute().parent
WORK = Path("results/bench").absolute()
#: What the peers need besides their environments' own packages. None of it goes into the project's.
EXTRAS = {
    "extras": ["pygmo==2.20.0", "orivex==0.1.0", "DFO-LS==1.6.5", "pybads==1.5.1", "gpyreg==1.4.0"],
    "pflacco": ["coco-experiment==2.8.2", "ioh==0.4.2", "cma==4.6.0"],
}


class Usage(NamedTuple):
    #: CPU time, with that of all the processes that it started.
    seconds: float
    #: Of the largest of those processes.
    peak_mb: float
    last_line: str


def run(arguments: list[str], folder: Path, environment: str = "main", kernels: Path | None = None) -> Usage:
    """Runs Python in `folder`. The caller must stay small: a child's peak starts at its parent's size."""
    python, extras = _prepared(environment)
    paths = [HERE, HERE.parent, *extras, *filter(None, [os.environ.get("PYTHONPATH")])]
    variables = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    variables |= {"PYTHONPATH": os.pathsep.join(map(str, paths)), "PYTHONDONTWRITEBYTECODE": ""}
    variables |= {"NUMBA_CACHE_DIR": str(kernels)} if kernels else {}
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        child = subprocess.Popen(
            [python, *arguments], cwd=folder, env=variables, stdout=output, stderr=errors
        )
        _, child.returncode, used = os.wait4(child.pid, 0)
        output.seek(0), errors.seek(0)
        if child.returncode:
            raise ChildProcessError(f"{' '.join(arguments)} failed:\n{errors.read()[-2000:]}")
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Usage(used.ru_utime + used.ru_stime, peak / 1e6, output.read().strip().rpartition("\n")[2])


@cache
def _prepared(environment: str) -> tuple[str, list[Path]]:
    """An interpreter, and the folder of its further packages."""
    if environment == "main":
        return sys.executable, []
    python = (
        str(environments.build("pflacco", WORK / "pflacco")) if environment == "pflacco" else sys.executable
    )
    target = WORK / f"packages-{environment}"
    install = [
        "pip",
        "install",
        "--python",
        python,
        "--target",
        str(target),
        "--no-deps",
        *EXTRAS[environment],
    ]
    if subprocess.run([sys.executable, "-m", "uv", "--quiet", *install]).returncode:
        raise ChildProcessError(f"could not install {' and '.join(EXTRAS[environment])}")
    return python, [target]
