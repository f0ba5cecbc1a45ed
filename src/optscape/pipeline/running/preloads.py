"""What the launcher imports for a run. Never a user's module, which may not survive a fork."""

import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module

from optscape.core.provenance.fingerprint import library_version
from optscape.core.targets import components, resolve
from optscape.pipeline.running import resources
from optscape.pipeline.store.job import Job

_OWN = "optscape."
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
    """The libraries, and the classes of optscape's components, that at least two of the jobs use."""
    counts = Counter[str]()
    for job in jobs:
        # Many jobs could import torch, but only those with a network do.
        counts.update(set(job.libraries) - {"torch"})
        counts["torch"] += resources.uses_torch(job.stage)
        counts["torch.optim"] += bool(resources.networks(job.stage))
        classes = {f"{type(part).__module__}.{type(part).__name__}" for part in components(job.stage)}
        counts.update(name for name in classes if name.startswith(_OWN))
    return [name for name in dict.fromkeys([*_LOADERS, *sorted(counts)]) if counts[name] > 1]


def load(names: Iterable[str]) -> None:
    """Prepare what `shared_by` gave. If something is broken, the jobs that need it will say so."""
    for name in names:
        with suppress(Exception):
            if name in _LOADERS:
                _LOADERS[name]()
            elif name.startswith(_OWN):
                resolve(name).model_rebuild()  # Pydantic builds a class's checks on its first use.
            if name in sys.modules:
                library_version(name)  # Each job checks it, and no upgrade can change what is imported.
