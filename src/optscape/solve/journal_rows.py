"""The columns of a journal: x1, x2, ..., then y or y1, y2, ..., and any g1, ..., h1, ... and r1, ...."""

import math
from collections.abc import Collection
from itertools import count

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.solve.goal import ONE_NUMBER, Answer, Shape

#: A point, and what the function gave there.
Row = tuple[Floats, Answer]


def columns(variables: int, shape: Shape) -> list[str]:
    """The names of the columns. Constraints are g, equalities h, and residuals r."""
    sizes = zip("xyghr", (variables, *shape), strict=True)
    names = [f"{letter}{k + 1}" for letter, size in sizes for k in range(size)]
    return ["y" if name == "y1" and shape.objectives == 1 else name for name in names]


def shape_in(header: Collection[str]) -> Shape:
    """The shape that a header stands for."""
    names = set(header)
    objectives, *others = (next(k for k in count() if f"{letter}{k + 1}" not in names) for letter in "yghr")
    return Shape(max(objectives, 1), *others)


def line_of(row: Row, shape: Shape) -> bytes:
    """A line in full precision. A failure that came as one number leaves the other cells empty."""
    x, answer = row
    if isinstance(answer, float):
        cells = repr(answer) + "," * (sum(shape) - 1)
    else:
        parts = np.ravel(answer.value), answer.constraints, answer.equalities, answer.residuals
        cells = ",".join(repr(number) for part in parts if part is not None for number in part.tolist())
    return f"{','.join(map(repr, x.tolist()))},{cells}\n".encode()


def answer_in(cells: Floats, shape: Shape) -> Answer:
    """The answer that the cells after a point's hold, with NaN for an empty one."""
    if shape == ONE_NUMBER or all(map(math.isnan, cells[1:])):
        return float(cells[0])
    value, constraints, equalities, residuals = np.split(cells, np.cumsum(shape[:-1]))
    return Outcome(None if len(residuals) else value, constraints, equalities, residuals)
