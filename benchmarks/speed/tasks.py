"""The lines of the table: what is done, at which sizes, and beside which peers."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from optimising import SIMULATOR, WORKERS
from scripts import BBOB, DIMENSION, FOLDS, INSTANCES, MIXTURES

#: The arguments of the `optscape` command, from a size and the folder of its input.
Arguments = Callable[[int, Path], list[str]]


@dataclass(frozen=True)
class Peer:
    label: str
    #: A function in its task's `module`.
    program: str
    environment: Literal["main", "extras", "pflacco"] = "main"
    #: A slow peer runs at just these two sizes, and the line through them gives the others.
    only: tuple[int, int] | None = None


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    #: Small, usual, and ten times that.
    sizes: tuple[int, int, int]
    unit: str
    #: A function in `module`, or a command, of which every cell times a whole process.
    ours: str | Arguments
    peers: tuple[Peer, ...]
    #: A function in `inputs`. Without one, a program gets the size itself.
    inputs: str | None = None
    module: Literal["programs", "optimising", "scripts"] = "programs"
    #: Whether its first use is timed too, with nothing compiled.
    compiles: bool = False


_ONE_CORE = "device=cpu", "--cores", "1"
_FOREST = "methods=[rf]", "model.select=null", *_ONE_CORE


def study_cases(samples: int) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The functions, dimensions and repetitions that give so many samples on five instances."""
    count = min(24, samples // 15)
    return tuple(range(24 // count, 25, 24 // count)), (2, 3, 5), samples // (15 * count)


def _study(samples: int, _: Path) -> list[str]:
    functions, dimensions, repetitions = study_cases(samples)
    return [
        *("run", "study=prager2022", "methods=[ela_rf]", "model.select=null", "split=instance"),
        f"suite.functions={list(functions)}",
        f"suite.dimensions={list(dimensions)}",
        f"probe.repetitions={repetitions}",
        *_ONE_CORE,
    ]


def _tables(_: int, folder: Path) -> list[str]:
    files = f"representation.path={folder / 'features.csv'}", f"performance.path={folder / 'results.csv'}"
    return ["run", "study=tables", *files, "performance.measure=minimise", f"split.folds={FOLDS}", *_FOREST]


def _aslib(_: int, folder: Path) -> list[str]:
    return ["run", "study=aslib", f"suite.path={folder}", *_FOREST]


def _solvers(budget: int) -> list[str]:
    return [
        *("performance.solvers=[cmaes,de]", f"performance.budget_per_dimension={budget}"),
        *(f"suite.dimensions={DIMENSION}", f"suite.instances={list(INSTANCES)}"),
    ]


def _benchmark(budget: int, _: Path) -> list[str]:
    return ["run", "study=benchmark", f"suite.functions={list(BBOB)}", *_solvers(budget), *_ONE_CORE]


def _suites(budget: int, _: Path) -> list[str]:
    return [
        *(
            "run",
            "study=transfer",
            "methods=[ela_rf]",
            "suite=[bbob,mabbob]",
            "split=suite",
            "split.train=null",
        ),
        *(f"suite.bbob.functions={list(BBOB)}", f"suite.mabbob.functions={list(MIXTURES)}"),
        *("performance.runs=1", "probe.repetitions=1", "train.instances=0", *_solvers(budget), *_ONE_CORE),
    ]


def _simulator(budget: int, _: Path) -> list[str]:
    return [
        "minimize",
        f"--command={shlex.join(SIMULATOR)}",
        "--bounds=-5:5",
        "--dimension=7",
        f"--budget={budget}",
    ]


def _minimize(budget: int, _: Path) -> list[str]:
    return ["minimize", "programs:coupled", "--bounds=-5:5", "--dimension=7", f"--budget={budget}"]


_ORIVEX = Peer("orivex", "orivex", "extras")
_PANDAS = (Peer("pandas", "pandas"),)
_COCOPP = (Peer("cocopp", "cocopp", only=(1, 4)),)
_MINIMISERS = Peer("pycma", "pycma"), Peer("dual_annealing", "dual_annealing")

_OF_A_RUN = partial(Task, unit="evaluations", module="optimising")
_STUDY = partial(Task, module="scripts")

# fmt: off
TASKS = (
    _OF_A_RUN("minimize", "`minimize` in 7-D", (350, 3500, 35_000),
              ours="minimize", peers=_MINIMISERS, compiles=True),
    _OF_A_RUN("minimize-command", "`optscape minimize`", (350, 3500, 35_000),
              ours=_minimize, peers=_MINIMISERS),
    _OF_A_RUN("large", "`minimize` in 1,000-D", (3000, 10_000, 100_000),
              ours="minimize_large", peers=(Peer("pycma", "pycma_large", only=(1000, 3000)),)),
    _OF_A_RUN("workers", f"{WORKERS} workers in 7-D", (350, 1200, 12_000),
              ours="on_workers", peers=(Peer("scipy's DE", "de_on_workers"),)),
    _OF_A_RUN("simulator", "`optscape minimize --command`", (35, 350, 3500),
              ours=_simulator, peers=(Peer("dual_annealing", "annealing_of_a_program"),)),
    _OF_A_RUN("constraints", "8 constraints in 6-D", (70, 350, 3500), ours="constraints",
              peers=(Peer("COBYQA", "cobyqa", only=(70, 350)), Peer("SLSQP", "slsqp"))),
    _OF_A_RUN("many-constraints", "150 constraints in 16-D", (50, 150, 1500), ours="many_constraints",
              peers=(Peer("COBYQA", "cobyqa_many", only=(50, 150)), Peer("SLSQP", "slsqp_many"))),
    _OF_A_RUN("residuals", "60 residuals in 6-D", (70, 350, 3500), ours="residuals",
              peers=(Peer("DFO-LS", "dfols", "extras", (70, 350)), Peer("least_squares", "least_squares"))),
    _OF_A_RUN("many-residuals", "800 residuals in 16-D", (50, 150, 1500), ours="many_residuals",
              peers=(Peer("DFO-LS", "dfols_many", "extras", (50, 150)),
                     Peer("least_squares", "least_squares_many"))),
    _OF_A_RUN("mixed", "3 reals, 2 integers and a choice", (25, 90, 900), ours="mixed",
              peers=(Peer("Optuna's GP", "optuna_gp", only=(12, 25)), Peer("Optuna's TPE", "optuna_tpe"))),
    _OF_A_RUN("noise", "Noise in 4-D", (60, 170, 1700), ours="noise",
              peers=(Peer("PyBADS", "pybads", "extras", (60, 170)), Peer("pycma", "noisy_pycma"))),
    _OF_A_RUN("front", "`pareto`, 3 objectives in 5-D", (60, 240, 2400), ours="front",
              peers=(Peer("Optuna's TPE", "optuna_front", only=(60, 240)), Peer("SMS-EMOA", "sms_emoa"))),
    _OF_A_RUN("report", "`optscape report` in 6-D", (1000, 10_000, 100_000),
              ours=lambda _, folder: ["report", str(folder / "run.csv"), "-o", "run.html"],
              peers=(Peer("Optuna's plots", "optuna_report", only=(1000, 10_000)),), inputs="journal"),
    Task("recommend", "`recommend`", (2, 3, 30), "variables",
         "recommend", (Peer("pflacco", "pflacco_sample", "pflacco"),)),
    Task("study", "`optscape run`, an ELA study", (120, 1440, 14_400), "samples",
         _study, (Peer("a script", "pflacco_study", "pflacco", (15, 120)),), "study", compiles=True),
    _STUDY("benchmark", "`study=benchmark`", (100, 700, 7000), "evaluations per variable",
           _benchmark, (Peer("a script", "benchmark", only=(100, 700)),)),
    _STUDY("suites", "`suite=[bbob,mabbob]`", (60, 200, 2000), "evaluations per variable",
           _suites, (Peer("a script", "suites", "pflacco", (60, 200)),)),
    _STUDY("tables", "`study=tables`", (60, 400, 4000), "problems",
           _tables, (Peer("a script", "tables"),), "tables"),
    _STUDY("aslib", "`study=aslib`", (60, 400, 4000), "problems",
           _aslib, (Peer("a script", "aslib"),), "scenario"),
    Task("features", "`features` of a sample in 6-D", (120, 300, 3000), "points",
         "features", (Peer("pflacco", "pflacco", "pflacco"), _ORIVEX), "one_sample", compiles=True),
    Task("batch", "`features` of a batch", (8, 80, 800), "samples",
         "features", (Peer("pflacco", "pflacco", "pflacco", (1, 8)), replace(_ORIVEX, only=(8, 80))),
         "many_samples"),
    Task("features-command", "`optscape features`", (1, 80, 800), "CSV files",
         lambda _, folder: ["features", str(folder)],
         (Peer("pflacco", "pflacco_on_files", "pflacco", (1, 12)),), "csv_files"),
    Task("files", "Reading samples, a CSV file each", (8, 80, 800), "samples",
         "samples", _PANDAS, "csv_files"),
    Task("file", "Reading samples, all in one CSV file", (8, 80, 800), "samples",
         "samples", _PANDAS, "one_csv_file"),
    Task("logs", "Reading COCO logs", (1, 4, 40), "solvers",
         "logs", _COCOPP, "coco_logs"),
    Task("logs-command", "`optscape performance`", (1, 4, 40), "solvers",
         lambda _, folder: ["performance", str(folder)], _COCOPP, "coco_logs"),
    Task("de", "DE on four CEC 2014 functions in 20-D", (6000, 60_000, 600_000), "evaluations each",
         "de", (Peer("pygmo", "pygmo_de", "extras"),), compiles=True),
    Task("contour", "Contour plots of five BBOB functions in 4-D", (60, 190, 600), "pixels a side",
         "contour", (Peer("matplotlib", "matplotlib_contour"),)),
    Task("biobjective", "MOLE on three bi-objective problems", (1000, 10_000, 100_000), "evaluations each",
         "mole", (Peer("pymoo's NSGA-II", "pymoo_nsga2", only=(1000, 10_000)),), compiles=True),
)
# fmt: on
