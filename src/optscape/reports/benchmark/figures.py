"""The figures of a benchmark's report: shares of targets reached, and errors, against evaluations."""

from collections.abc import Iterator, Mapping
from itertools import cycle, product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib import rcParams
from matplotlib.figure import Figure

from optscape.core.arrays import Bools, Floats, Ints
from optscape.evaluation.benchmark import SolverScores
from optscape.performance.benchmark.references import REFERENCES, has_references, reference_erts
from optscape.reports.page import Plot
from optscape.reports.plots import GREY, column_figure

EXPLANATION = (
    "A run-time distribution shows the share of all runs and targets that were reached within so many "
    "evaluations. Runs are not restarted beyond their budget. Every problem has the same weight."
)
_REFERENCES = (
    " The grey lines are COCO's reference algorithms, which are virtual: on each problem and target they "
    "have the least expected running time of all that were submitted in those years."
)
_MOST_PANELS = 30
_POINTS = 150
# Of many targets, data profiles show those nearest to these, which are Moré and Wild's.
_TOLERANCES = np.array([1e-1, 1e-3, 1e-5, 1e-7])

#: Each panel's lines by name.
Panels = Mapping[str, Mapping[str, Floats]]


class _Hits(NamedTuple):
    """When each run of one solver reached each target."""

    problem: Ints
    evaluations: Floats

    def shares(self, x: Floats, units: Floats, chosen: Bools, targets: Any = slice(None)) -> Floats:
        """The share reached on the `chosen` problems within x times each problem's unit of evaluations."""
        problem = self.problem[runs := chosen[self.problem]]
        spent = self.evaluations[runs][:, targets] / units[problem, None]
        weights = np.broadcast_to(1 / np.bincount(problem)[problem, None], spent.shape)
        counts = np.bincount(np.searchsorted(x, spent.ravel()), weights.ravel(), len(x) + 1)
        return counts.cumsum()[:-1] / counts.sum()


def over_time(scored: SolverScores, groups: Mapping[int, str]) -> Iterator[Plot]:
    """Yield run-time distributions, data profiles and convergence curves."""
    runs, problems = scored.runs[scored.runs["budget"] == scored.budgets[0]], scored.problems
    own = dict(iter(runs.groupby("solver")))
    hits = {s: _Hits(own[s]["problem"].to_numpy(), scored.hits[own[s]["run"]]) for s in scored.solvers}
    if scored.settings.relative_to == "none" and all(map(has_references, problems)):
        hits |= {
            n: _Hits(np.arange(len(problems)), reference_erts(n, problems, scored.targets))
            for n in REFERENCES
        }
    note = _REFERENCES * (len(hits) > len(scored.solvers))

    facts = scored.cells.groupby("problem")[["dimension", "group", "function"]].first()
    dimensions, limits = (
        facts["dimension"].to_numpy(float),
        runs.groupby("problem")["limit"].first().to_numpy(),
    )
    units, unit = (np.ones(len(facts)), "") if scored.settings.budget else (dimensions, " / D")
    x, label = _grid(limits, units), f"log₁₀(evaluations{unit})"
    functions = {
        code: str(p._replace(suite="", dimension=0))
        for code, p in zip(facts["function"], problems, strict=True)
    }
    everything = np.ones(len(facts), dtype=bool)
    splits = {
        "": {"": everything},
        " by dimension": _subsets(facts["dimension"], {d: f"{d}-D" for d in facts["dimension"]}),
        " by function group": _subsets(facts["group"], groups),
        " by function": _subsets(facts["function"], functions),
    }
    for name, subsets in splits.items():
        if not name or 1 < len(subsets) <= _MOST_PANELS:
            panels = {
                t: {s: h.shares(x, units, chosen) for s, h in hits.items()} for t, chosen in subsets.items()
            }
            figure = _curves(x, panels, (label, "Share of targets"), scored)
            caption = f"{len(scored.targets)} targets on each problem.{note * (not name)}"
            yield Plot(f"Run-time distribution{name}", caption, figure, f"runtimes{name}")

    simplex = _grid(limits, dimensions + 1)
    shown = np.unique(np.abs(np.log(scored.targets / _TOLERANCES[:, None])).argmin(axis=1))
    shown = np.arange(len(scored.targets)) if len(scored.targets) <= 6 else shown
    panels = {
        f"Target {scored.targets[k]:.2g}": {
            s: h.shares(simplex, dimensions + 1, everything, [k]) for s, h in hits.items()
        }
        for k in shown
    }
    figure = _curves(simplex, panels, ("log₁₀(evaluations / (D + 1))", "Share of runs"), scored)
    yield Plot(
        "Data profiles",
        "The share of runs that reached one target (Moré and Wild, 2009).",
        figure,
        "profiles",
    )

    errors = {}
    for solver in scored.solvers:
        pairs = zip(own[solver]["run"], own[solver]["problem"], strict=True)
        curves = [scored.curves[run].at(np.minimum(x * units[p], limits[p])) for run, p in pairs]
        logs = pd.DataFrame(np.log10(np.clip(curves, *scored.error_range)))
        errors[solver] = logs.groupby(own[solver]["problem"].to_numpy()).mean().mean().to_numpy()
    figure = _curves(x, {"": errors}, (label, "Mean log₁₀(error)"), scored, shares=False)
    yield Plot("Convergence", "Errors are clipped to the range of AOCC.", figure, "convergence")


def _grid(limits: Floats, units: Floats) -> Floats:
    return np.geomspace((1 / units).min(), max((limits / units).max(), 2 / units.min()), _POINTS)


def _subsets(keys: pd.Series, names: Mapping[int, str]) -> dict[str, Bools]:
    return {names[key]: (keys == key).to_numpy() for key in sorted(set(keys))}


def _curves(
    x: Floats, panels: Panels, labels: tuple[str, str], scored: SolverScores, shares: bool = True
) -> Figure:
    """Draw lines against log₁₀ x, in panels that share their axes and one legend."""
    names = list(next(iter(panels.values())))
    columns = 1 if len(panels) == 1 else 2 if len(panels) <= 6 else 3
    rows, legend_rows = -(-len(panels) // columns), -(-len(names) // 2)
    height = rows * (2.1, 1.3, 0.85)[columns - 1] + 0.3 + 0.16 * legend_rows
    figure = column_figure(height)
    grid = figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).ravel()
    colours = rcParams["axes.prop_cycle"].by_key()["color"]
    looks = cycle(product(["-", "--", ":", "-."], colours))
    styles: dict[str, dict[str, Any]] = {
        solver: {"linestyle": dashes, "color": colour, "lw": 1.6 if solver in scored.ours else 0.9}
        for solver, (dashes, colour) in zip([*scored.ours, *scored.peers], looks, strict=False)
    }
    for name, dashes in zip(REFERENCES, (":", "--"), strict=True):
        styles.setdefault(name, {"linestyle": dashes, "color": GREY, "lw": 0.9, "zorder": 1})
    for axes, (title, lines) in zip(grid, panels.items(), strict=False):
        handles = [axes.plot(np.log10(x), lines[name], **styles[name])[0] for name in names]
        axes.set_title(title, fontsize=7, pad=2)
        axes.tick_params(labelsize=7, length=2)
        axes.locator_params("x", nbins=5, integer=True)
        axes.set(xmargin=0, **({"ylim": (0, 1.02), "yticks": [0, 0.5, 1]} if shares else {}))
        axes.grid(linewidth=0.5)
    for axes in grid[len(panels) :]:
        axes.set_visible(False)
    for axes in grid[len(panels) - columns : len(panels)]:
        axes.tick_params(labelbottom=True)
    figure.supxlabel(labels[0], fontsize=8)
    figure.supylabel(labels[1], fontsize=8)
    figure.legend(handles, names, loc="outside upper center", ncols=2, fontsize=7, columnspacing=1)
    return figure
