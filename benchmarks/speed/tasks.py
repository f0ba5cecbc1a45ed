"""The lines of the table: what is done, at which sizes, and beside which peers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

#: The arguments of the `optscape` command, from a size and the folder of its input.
Arguments = Callable[[int, Path], list[str]]


@dataclass(frozen=True)
class Peer:
    label: str
    #: A function in `programs`.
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
    #: A function in `programs`, or a command, of which every cell times a whole process.
    ours: str | Arguments
    peers: tuple[Peer, ...]
    #: A function in `inputs`. Without one, a program gets the size itself.
    inputs: str | None = None
    #: The first task to name some kernels also times their compilation.
    kernels: str | None = None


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
        *("device=cpu", "--cores", "1"),
    ]


def _minimize(budget: int, _: Path) -> list[str]:
    return ["minimize", "programs:styblinski_tang", "--bounds=-5:5", "--dimension=7", f"--budget={budget}"]


_ORIVEX = Peer("orivex", "orivex", "extras")
_PANDAS = (Peer("pandas", "pandas"),)
_COCOPP = (Peer("cocopp", "cocopp", only=(1, 4)),)
_MINIMISERS = Peer("pycma", "pycma"), Peer("dual_annealing", "dual_annealing")

# fmt: off
TASKS = (
    Task("features", "`features` of a sample in 6-D", (120, 300, 3000), "points",
         "features", (Peer("pflacco", "pflacco", "pflacco"), _ORIVEX), "one_sample", "ela"),
    Task("batch", "`features` of a batch", (8, 80, 800), "samples",
         "features", (Peer("pflacco", "pflacco", "pflacco", (1, 8)), replace(_ORIVEX, only=(8, 80))),
         "many_samples", "ela"),
    Task("features-command", "`optscape features`", (1, 80, 800), "CSV files",
         lambda _, folder: ["features", str(folder)],
         (Peer("pflacco", "pflacco_on_files", "pflacco", (1, 12)),), "csv_files", "ela"),
    Task("files", "Reading samples, a CSV file each", (8, 80, 800), "samples",
         "samples", _PANDAS, "csv_files"),
    Task("file", "Reading samples, all in one CSV file", (8, 80, 800), "samples",
         "samples", _PANDAS, "one_csv_file"),
    Task("logs", "Reading COCO logs", (1, 4, 40), "solvers",
         "logs", _COCOPP, "coco_logs"),
    Task("logs-command", "`optscape performance`", (1, 4, 40), "solvers",
         lambda _, folder: ["performance", str(folder)], _COCOPP, "coco_logs"),
    Task("de", "DE on four CEC 2014 functions in 20-D", (6000, 60_000, 600_000), "evaluations each",
         "de", (Peer("pygmo", "pygmo_de", "extras"),), kernels="de"),
    Task("contour", "Contour plots of five BBOB functions in 4-D", (60, 190, 600), "pixels a side",
         "contour", (Peer("matplotlib", "matplotlib_contour"),)),
    Task("biobjective", "MOLE on three bi-objective problems", (1000, 10_000, 100_000), "evaluations each",
         "mole", (Peer("pymoo's NSGA-II", "pymoo_nsga2", only=(1000, 10_000)),), kernels="biobjective"),
    Task("minimize", "`minimize` in 7-D", (350, 3500, 35_000), "evaluations",
         "minimize", _MINIMISERS, kernels="minimize"),
    Task("minimize-command", "`optscape minimize`", (350, 3500, 35_000), "evaluations",
         _minimize, _MINIMISERS, kernels="minimize"),
    Task("recommend", "`recommend`, a sequential decision", (2, 3, 30), "variables",
         "recommend", (Peer("pflacco", "pflacco_sample", "pflacco"),)),
    Task("report", "`optscape report` on a journal in 6-D", (1000, 10_000, 100_000), "evaluations",
         lambda _, folder: ["report", str(folder / "run.csv"), "-o", "run.html"], (), "journal"),
    Task("study", "`optscape run`, an ELA study", (120, 1440, 14_400), "samples",
         _study, (Peer("the usual script", "pflacco_study", "pflacco", (15, 120)),), "study", "study"),
)
# fmt: on
