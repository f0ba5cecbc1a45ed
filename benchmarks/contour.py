"""Time to make a 300×300 contour plot, evaluations included: `python benchmarks/contour.py`.

The peer calls cocoex point by point and fills the contours with matplotlib.
"""

import time
from collections.abc import Callable
from functools import partial

import cocoex
import numpy as np
import pandas as pd
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from optscape.core.rows import Case
from optscape.probes.grid import Grid
from optscape.problems.bbob import Bbob
from optscape.representations.contour import Contour

SIDE = 300
# Table I of Yuan et al., in seconds on their machine, by function group.
PUBLISHED = {2: [0.18, 0.17, 0.17, 0.20, 0.31], 3: [0.21, 0.19, 0.19, 0.24, 0.28]}
PUBLISHED |= {5: [0.21, 0.19, 0.21, 0.29, 0.29], 10: [0.27, 0.22, 0.25, 0.40, 0.47]}


def ours(function: int, dimension: int) -> np.ndarray:
    [grid] = Grid(side=SIDE).observe(
        Bbob().problem(function, dimension), Case(function, dimension, 1, 0, 0), 0
    )
    return Contour(pixels=SIDE).transform(grid)


def peer(function: int, dimension: int) -> np.ndarray:
    problem, point = cocoex.BareProblem("bbob", function, dimension, 1), np.zeros(dimension)
    ticks, field = np.linspace(-5, 5, SIDE).tolist(), np.empty((SIDE, SIDE))
    for row, point[1] in enumerate(ticks):
        for column, point[0] in enumerate(ticks):
            field[row, column] = problem(point)
    canvas = FigureCanvasAgg(figure := Figure((SIDE / 100, SIDE / 100), dpi=100))
    axes = figure.add_axes((0, 0, 1, 1))
    axes.contourf(field, 16, cmap="gray")
    axes.set_axis_off()
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., 0]


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    ours(1, 2), peer(1, 2)
    lines = [
        (
            d,
            Bbob().group(f),
            PUBLISHED[d][Bbob().group(f) - 1],
            *(seconds(partial(way, f, d)) for way in (peer, ours)),
        )
        for d in PUBLISHED
        for f in range(1, 25)
    ]
    times = pd.DataFrame(lines, columns=["dimension", "group", "published", "peer", "ours"])
    for keys in (["dimension", "group"], ["dimension"]):
        means = times.groupby(keys)[["published", "peer", "ours"]].mean()
        print(means.assign(ratio=means["peer"] / means["ours"]).round(3).to_string(), end="\n\n")


if __name__ == "__main__":
    main()
