"""What a job asks of a machine. These are generous guesses: a retry asks for more, and fits resume."""

from math import ceil, prod
from pathlib import Path
from typing import Literal

import h5py

from optscape.core.representation import Representation
from optscape.core.targets import components
from optscape.pipeline.stages.benchmark import RunSolver
from optscape.pipeline.stages.per_fold import PerFold
from optscape.pipeline.stages.pretrain import Pretrain
from optscape.pipeline.stages.probe import RunProbe
from optscape.pipeline.stages.represent import Represent
from optscape.pipeline.stages.score import Score
from optscape.pipeline.store.job import Job, Stage
from optscape.training.settings import Training

#: Jobs of one stage that need different machines go to different rules.
Kind = Literal["plain", "network", "baseline"]

# Seconds on one core.
_EVALUATION = 2e-4
_SAMPLE_PER_DIMENSION, _RUN_PER_DIMENSION = 0.02, 0.2
_TRANSFORM, _SLOW_TRANSFORM = 0.05, 2.0
_STEP, _PICTURE_STEP, _PRETRAINING_STEP = 2e-4, 0.1, 2.0  # for one row, forward and backward
_ESTIMATOR_ROW = 0.1

_GPU_SPEED = 20
_SPARE_MINUTES = 15


def networks(stage: Stage) -> list[Training]:
    """Those that the stage trains. Using a trained one is light work, which stays on the CPU."""
    return [part for part in components(stage.trains()) if isinstance(part, Training)]


def kind(stage: Stage) -> Kind:
    if networks(stage):
        return "network"
    return "baseline" if isinstance(stage, PerFold | Score) and not stage.representation else "plain"


def gpu_share(stage: Stage) -> float:
    """The part of a GPU that its training takes. 0 stands for the least."""
    return 1.0 if isinstance(stage, Pretrain) else 0.5 if _reads_pictures(stage) else 0.0


def memory_mb(job: Job, on_gpu: bool, attempt: int) -> int:
    """Python and its libraries, the inputs with working copies, and the activations of a batch."""
    stage, inputs = job.stage, sum(path.stat().st_size for path in _inputs(job)) / 1e6
    needed = 1500 + min(3 * inputs, 12_000) + 4000 * _reads_pictures(stage)
    if any(isinstance(part, Training) for part in components(stage)):
        needed += 4000 if on_gpu else 1000
    if isinstance(stage, Pretrain) and not on_gpu:
        needed += sum(60 * network.batch_size for network in networks(stage))
    return 500 * ceil(needed / 500) * attempt


def minutes(job: Job, on_gpu: bool, attempt: int) -> int:
    seconds = _seconds(job.stage, sum(map(_rows, _inputs(job))))
    speed = _GPU_SPEED if on_gpu and gpu_share(job.stage) else 1
    return (_SPARE_MINUTES + ceil(seconds / speed / 60)) * 2 ** (attempt - 1)


def _seconds(stage: Stage, rows: int) -> float:
    step = _PICTURE_STEP if _reads_pictures(stage) else _STEP
    passes = sum(network.epochs * _candidates(network) for network in networks(stage))
    match stage:
        case RunSolver(suite=suite, benchmark=benchmark):
            runs = len(suite.functions) * len(suite.instances) * getattr(benchmark, "runs", 1)
            budget = getattr(benchmark, "budget_per_dimension", 1000) * max(suite.dimensions)
            return _EVALUATION * runs * getattr(benchmark, "budget", budget)
        case RunProbe(probe=probe, request=request):
            each = _SAMPLE_PER_DIMENSION if probe.gives == "sample" else _RUN_PER_DIMENSION
            return each * len(request.cases()) * max(request.dimensions)
        case Represent(representation=representation, probing=probing):
            slow = representation.environment or isinstance(representation, Training)
            probed, rows = (_seconds(probing, 0), len(probing.request.cases())) if probing else (0, rows)
            return probed + rows * (_SLOW_TRANSFORM if slow else _TRANSFORM)
        case Pretrain(representation=representation):
            return _PRETRAINING_STEP * passes * getattr(representation, "functions", 1000)
        case PerFold(folds=folds, choice=choice):
            return len(folds) * min(rows, choice.rows or rows) * (step * passes or _ESTIMATOR_ROW)
        case Score():
            return 10 * step * rows
    return 0


def _candidates(network: Training) -> int:
    return prod(map(len, (getattr(network, "search", None) or {}).values()))


def _reads_pictures(stage: Stage) -> bool:
    """Whether its inputs are so large that they are drawn batch by batch, as images and clouds are."""
    if not isinstance(stage, PerFold | Score) or not stage.representation:
        return False
    return type(stage.representation).render is not Representation.render


def _inputs(job: Job) -> list[Path]:
    """Those that exist, which is all of them by the time that the job is submitted."""
    return [other.output for other in job.upstream if other.output.exists()]


def _rows(path: Path) -> int:
    try:
        with h5py.File(path, locking=False) as file:
            return len(file.get("rows", ()))
    except OSError:  # it is damaged, and will be made again first
        return 0
