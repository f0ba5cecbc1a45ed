"""The memory, time and share of a GPU that a job asks for.

The estimates are generous guesses. A retry asks for more, and a fit resumes from its checkpoint.
"""

from functools import cache
from math import ceil, prod
from pathlib import Path

import h5py

from optscape.core.representation import Representation
from optscape.core.targets import components
from optscape.pipeline.stages.benchmark import RunSolver
from optscape.pipeline.stages.per_fold import PerFold
from optscape.pipeline.stages.pretrain import Pretrain
from optscape.pipeline.stages.probe import RunProbe
from optscape.pipeline.stages.record import Record
from optscape.pipeline.stages.represent import Represent
from optscape.pipeline.stages.score import Score
from optscape.pipeline.store.job import Job, Stage
from optscape.training.settings import Training

# Seconds on one core.
_SECONDS_PER_EVALUATION = 2e-4
# For each evaluation of a budget, which several runs have.
_SECONDS_PER_RECORDED_BUDGET = 4e-3
_SECONDS_PER_SAMPLE_DIMENSION = 0.02
_SECONDS_PER_RUN_DIMENSION = 0.2
_SECONDS_PER_TRANSFORM = 0.05
_SECONDS_PER_SLOW_TRANSFORM = 2.0
_SECONDS_PER_ESTIMATOR_ROW = 0.1
# A step is one forward and backward pass of one row.
_SECONDS_PER_STEP = 2e-4
_SECONDS_PER_IMAGE_STEP = 0.1
_SECONDS_PER_PRETRAINING_STEP = 2.0

_GPU_SPEEDUP = 20
_SPARE_MINUTES = 15


def networks(stage: Stage) -> list[Training]:
    """The networks that the stage trains. Using a trained one is light work, which stays on the CPU."""
    return [part for part in components(stage.trains()) if isinstance(part, Training)]


def uses_torch(stage: Stage) -> bool:
    """Whether the stage trains a network or uses a trained one."""
    return any(isinstance(part, Training) for part in components(stage))


def rule_variant(stage: Stage) -> str:
    """Which of a stage's rules runs the job: "network", "baseline" or "plain". They suit different nodes."""
    if networks(stage):
        return "network"
    return "baseline" if isinstance(stage, PerFold | Score) and not stage.representation else "plain"


def gpu_share(stage: Stage) -> float:
    """The fraction of a GPU that the stage's training takes. 0 stands for the smallest share."""
    return 1.0 if isinstance(stage, Pretrain) else 0.5 if _reads_images(stage) else 0.0


def estimate(job: Job, on_gpu: bool, attempt: int) -> tuple[int, int]:
    """The memory in MB and the minutes that this attempt at the job asks for."""
    # All inputs exist by the time that the job is submitted.
    inputs = tuple(other.output for other in job.upstream if other.output.exists())
    memory, minutes = _first_attempt(job, inputs, on_gpu)
    return memory * attempt, minutes * 2 ** (attempt - 1)


@cache  # Snakemake asks again for every job that is ready, whenever any job ends.
def _first_attempt(job: Job, inputs: tuple[Path, ...], on_gpu: bool) -> tuple[int, int]:
    stage, input_mb = job.stage, sum(path.stat().st_size for path in inputs) / 1e6
    # Python and its libraries, the inputs with their working copies, and the activations of a batch.
    memory = 1500 + min(3 * input_mb, 12_000) + 4000 * _reads_images(stage)
    if uses_torch(stage):
        memory += 4000 if on_gpu else 1000
    if isinstance(stage, Pretrain) and not on_gpu:
        memory += sum(60 * network.batch_size for network in networks(stage))
    speedup = _GPU_SPEEDUP if on_gpu and gpu_share(stage) else 1
    seconds = _seconds(stage, sum(map(_rows, inputs))) / speedup
    return 500 * ceil(memory / 500), _SPARE_MINUTES + ceil(seconds / 60)


def _seconds(stage: Stage, rows: int) -> float:
    step = _SECONDS_PER_IMAGE_STEP if _reads_images(stage) else _SECONDS_PER_STEP
    passes = sum(network.epochs * _candidates(network) for network in networks(stage))
    match stage:
        case RunSolver(suite=suite, benchmark=benchmark):
            runs = len(suite.functions) * len(suite.instances) * getattr(benchmark, "runs", 1)
            budget = getattr(benchmark, "budget_per_dimension", 1000) * max(suite.dimensions)
            return _SECONDS_PER_EVALUATION * runs * getattr(benchmark, "budget", budget)
        case Record(draws=draws, budgets=budgets):
            return _SECONDS_PER_RECORDED_BUDGET * len(draws) * budgets.most
        case RunProbe(probe=probe, request=request):
            each = _SECONDS_PER_SAMPLE_DIMENSION if probe.gives == "sample" else _SECONDS_PER_RUN_DIMENSION
            return each * len(request.cases()) * max(request.dimensions)
        case Represent(representation=representation, probing=probing):
            slow = representation.environment or isinstance(representation, Training)
            probed, rows = (_seconds(probing, 0), len(probing.request.cases())) if probing else (0, rows)
            return probed + rows * (_SECONDS_PER_SLOW_TRANSFORM if slow else _SECONDS_PER_TRANSFORM)
        case Pretrain(representation=representation):
            return _SECONDS_PER_PRETRAINING_STEP * passes * getattr(representation, "functions", 1000)
        case PerFold(folds=folds, choice=choice):
            return len(folds) * min(rows, choice.rows or rows) * (step * passes or _SECONDS_PER_ESTIMATOR_ROW)
        case Score():
            return 10 * step * rows
    return 0


def _candidates(network: Training) -> int:
    """How many settings a hyperparameter search tries."""
    return prod(map(len, (getattr(network, "search", None) or {}).values()))


def _reads_images(stage: Stage) -> bool:
    """Whether its inputs are so large that they are drawn batch by batch, as images and clouds are."""
    if not isinstance(stage, PerFold | Score) or not stage.representation:
        return False
    return type(stage.representation).render is not Representation.render


def _rows(path: Path) -> int:
    try:
        with h5py.File(path, locking=False) as file:
            return len(file.get("rows", ()))
    except OSError:  # The file is damaged, and will be made again first.
        return 0
