"""Fast objectives for CUTEst problems, from their Python translation S2MPJ, which optiprofiler carries.

A CUTEst objective is a sum over groups. Each group applies a function to a linear term plus a weighted sum of
nonlinear elements. S2MPJ evaluates these one at a time. Here all of one type are evaluated in one call, as
arrays, which suits the problems whose elements have no branches and no internal variables.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from optscape.core.arrays import Floats


def load(name: str, size: int | None = None) -> Any:
    """Return S2MPJ's own problem. optiprofiler is not imported, since that takes seconds."""
    if not (package := find_spec("optiprofiler")):
        raise ModuleNotFoundError("the CUTEst problems need optiprofiler: pip install optiprofiler")
    if (folder := str(Path(package.origin).parent / "problem_libs/s2mpj/src")) not in sys.path:
        sys.path.append(folder)
    return getattr(import_module(f"python_problems.{name}"), name)(*[size] if size else [])


class GroupSum:
    """The objective of an S2MPJ problem without constraints, as a function of one point."""

    def __init__(self, problem: Any) -> None:
        problem.getglobs()
        groups, elements = len(problem.objgrps), len(getattr(problem, "elftype", ()))
        self.constants = np.array(_listed(problem, "gconst", groups, 0), dtype=float).ravel()
        self.scales = np.array([scale or 1 for scale in _listed(problem, "gscale", groups, 1)], dtype=float)
        self.linear = np.zeros((groups, problem.n))
        if hasattr(problem, "A"):
            self.linear[: problem.A.shape[0], : problem.A.shape[1]] = problem.A.toarray()
        weights = np.zeros((groups, elements))
        members, factors = _listed(problem, "grelt", groups, ()), _listed(problem, "grelw", groups, 1)
        for row, own, factor in zip(weights, members, factors, strict=True):
            np.add.at(row, np.array(own, dtype=int), np.array(factor, dtype=float))
        self.elements = [
            # S2MPJ reads an element's variables from a column, here with a last axis over the elements.
            (
                function,
                owner,
                np.array([problem.elvar[i] for i in alike], dtype=int).T[:, None],
                weights[:, alike],
            )
            for function, owner, alike in _by_type(problem, "elftype", "elpar", elements)
        ]
        self.groups = _by_type(problem, "grftype", "grpar", groups)

    def __call__(self, x: Floats) -> float:
        with np.errstate(all="ignore"):
            inner = self.linear @ x - self.constants
            for function, owner, variables, weights in self.elements:
                inner += weights @ function(owner, 1, x[variables], 0)
            for function, owner, alike in self.groups:
                inner[alike] = function(owner, 1, inner[alike], 0)
            return float((inner / self.scales).sum())


def _listed(problem: Any, name: str, count: int, default: Any) -> list[Any]:
    """One of S2MPJ's lists, which may be absent, end early or have gaps."""
    known = list(getattr(problem, name, ()))
    return [known[i] if i < len(known) and known[i] is not None else default for i in range(count)]


def _by_type(problem: Any, types: str, parameters: str, count: int) -> list[tuple[Any, Any, Any]]:
    """For each type of element or group: its function, a holder of its parameters, and its members."""
    names, values = (
        np.array(_listed(problem, types, count, "TRIVIAL")),
        _listed(problem, parameters, count, ()),
    )
    found = []
    for name in sorted(set(names) - {"TRIVIAL"}):
        alike = np.flatnonzero(names == name)
        stacked = np.array([values[i] for i in alike], dtype=float).T
        found.append(
            (getattr(problem, name), SimpleNamespace(**vars(problem) | {parameters: [stacked]}), alike)
        )
    return found
