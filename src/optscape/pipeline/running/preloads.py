"""What the launcher imports for a run's jobs. Never a user's module, which may not survive a fork."""

from collections import Counter
from collections.abc import Iterable
from importlib import import_module

from optscape.core.targets import components
from optscape.pipeline.running import demands
from optscape.pipeline.store.job import Job
from optscape.training.settings import Training

#: By library: the module whose import takes the time.
_MODULES = {
    "scipy": "scipy.stats",
    "pandas": "pandas",
    "sklearn": "sklearn.ensemble",
    "torch": "optscape.training.loop",
    # Torch imports this with its first optimiser.
    "training": "torch._dynamo",
}


def shared_by(jobs: Iterable[Job]) -> list[str]:
    """The libraries that at least two of them use."""
    counts = Counter(library for job in jobs for library in _used(job))
    return [library for library in (*_MODULES, "skops", "numba") if counts[library] > 1]


def load(library: str) -> None:
    if library == "numba":
        import numba

        # It imports most of itself only when it first compiles or loads a kernel.
        numba.njit(lambda x: x)(0)
    elif library == "skops":
        from optscape.models.estimator import import_skops

        import_skops()
    else:
        import_module(_MODULES[library])


def _used(job: Job) -> set[str]:
    """Every fit could reach torch, but only those with a network do."""
    used = set(job.libraries) - {"torch"}
    if any(isinstance(part, Training) for part in components(job.stage)):
        used.add("torch")
    return used | {"training"} if demands.networks(job.stage) else used
