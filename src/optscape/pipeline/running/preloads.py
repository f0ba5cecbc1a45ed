"""The libraries that the launcher imports for a run. Never a user's module, which may not survive a fork."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module

from optscape.pipeline.running import resources
from optscape.pipeline.store.job import Job

#: For each library, a call that does the slow part of loading it.
_LOADERS = {
    "scipy": lambda: import_module("scipy.stats"),
    "pandas": lambda: import_module("pandas"),
    "sklearn": lambda: import_module("sklearn.ensemble"),
    "torch": lambda: import_module("optscape.training.loop"),
    # Torch imports this with its first optimiser.
    "torch.optim": lambda: import_module("torch._dynamo"),
    "skops": lambda: import_module("optscape.models.estimator").import_skops(),
    # Numba imports most of itself only when it first compiles or loads a kernel.
    "numba": lambda: import_module("numba").njit(lambda x: x)(0),
}


def shared_by(jobs: Iterable[Job]) -> list[str]:
    """The libraries that at least two of the jobs use."""
    counts = Counter[str]()
    for job in jobs:
        # Many jobs could import torch, but only those with a network do.
        counts.update(set(job.libraries) - {"torch"})
        counts["torch"] += resources.uses_torch(job.stage)
        counts["torch.optim"] += bool(resources.networks(job.stage))
    return [library for library in _LOADERS if counts[library] > 1]


def load(libraries: Iterable[str]) -> None:
    """Import these libraries. If one is broken, the jobs that need it will say so."""
    for library in libraries:
        with suppress(Exception):
            _LOADERS[library]()
