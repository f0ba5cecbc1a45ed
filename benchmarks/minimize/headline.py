"""Sum up runs of `study=held_out`: a table for each results folder, and one picture with a panel for each.

python headline.py results/held_out_short results/held_out --picture runtimes.png
"""

import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import optscape
from optscape.evaluation.benchmark import SolverScores
from optscape.performance.benchmark.settings import Traces
from optscape.performance.benchmark.trace_file import TRACE_FILE, read_traces

#: The name and the colour of each peer in the picture.
PEERS = {
    "biteopt": ("BiteOpt", "#e69f00"),
    "pycma_bipop": ("BIPOP-CMA-ES", "#009e73"),
    "pycma_lq": ("lq-CMA-ES", "#56b4e9"),
    "ngioh_tuned": ("NgIohTuned", "#cc79a7"),
    "scipy_cobyqa": ("COBYQA", "#0072b2"),
    "scipy_dual_annealing": ("dual_annealing", "#d55e00"),
    "scipy_lbfgsb": ("L-BFGS-B", "#8c6d31"),
    "scipy_slsqp": ("SLSQP", "#999999"),
}


def scored(folder: Path) -> SolverScores:
    """Score a folder's traces by its own settings, with a group for each suite."""
    settings = optscape.load(folder)["config"]["performance"]
    settings = {key: value for key, value in settings.items() if key not in ("_target_", "solvers", "path")}
    runs = list(read_traces(folder / TRACE_FILE))
    suites = sorted({trace.problem.suite for _, trace in runs})
    groups = {trace.problem._replace(instance=None): suites.index(trace.problem.suite) for _, trace in runs}
    return SolverScores(runs, Traces(**settings), groups)


def table(scores: SolverScores) -> pd.DataFrame:
    """Each solver's evaluations on each suite and on all, and the best peer's there over ours."""
    ours, budget = scores.ours[0], scores.budgets[0]
    logs = np.log(scores.by_problem(budget, "evaluations"))[scores.solvers]
    groups = scores.cells.groupby("problem")["group"].first()
    parts = [(scores.problems[part.index[0]].suite, group, part) for group, part in logs.groupby(groups)]
    columns = {}
    for name, group, part in [*parts, ("all", None, logs)]:
        means = np.exp(part.mean())
        found = scores.ratio(best := means[scores.peers].idxmin(), ours, budget, "evaluations", group)
        ratio = f"{found.ratio:.2f} ({found.low:.2f} to {found.high:.2f})"
        columns[name] = {
            "problems": len(part),
            **means.map("{:,.0f}".format),
            "best peer": best,
            "ratio": ratio,
        }
    reached = scores.by_problem(budget, "reached").mean().map("{:.0%}".format)
    return pd.DataFrame(columns).assign(reached=reached).fillna("")


def draw(scores: SolverScores, axes: Axes) -> None:
    """Draw the run-time distribution of each solver, the best first."""
    budget = scores.settings.budget_per_dimension
    grid = np.geomspace(1, budget, 200)
    for solver in scores.solvers:
        runs = scores.runs[(scores.runs["solver"] == solver) & (scores.runs["budget"] == scores.budgets[0])]
        spent = scores.hits[runs["run"]] / runs[["dimension"]].to_numpy()
        shares = 100 * (spent[..., None] <= grid).mean(axis=(0, 1))
        name, colour = PEERS.get(solver, ("optscape" if solver == "portfolio" else solver, "black"))
        axes.plot(grid, shares, label=name, color=colour, linewidth=2.6 if solver in scores.ours else 1.3)
    axes.set(xscale="log", xlim=(1, budget), xlabel="Evaluations per variable", ylabel="Targets reached (%)")
    cap = scores.settings.most_evaluations
    capped = f", at most {cap:,}" if scores.runs["limit"].max() == cap else ""
    axes.set_title(
        f"{len(scores.problems)} held-out problems, budget {budget:,}·D{capped}", fontsize="medium"
    )
    axes.set_xticks([tick for tick in (1, 3, 10, 30, 100, 300) if tick < budget] + [budget])
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(linewidth=0.4, alpha=0.6)
    axes.set_ylim(bottom=0)
    axes.legend(frameon=False, fontsize="small", loc="upper left")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--picture", type=Path)
    options = parser.parse_args()
    count = len(options.folders)
    figure, panels = plt.subplots(1, count, figsize=(5 * count, 3.8), layout="constrained", squeeze=False)
    for folder, axes in zip(options.folders, panels.flat, strict=True):
        print(f"{folder}\n{table(scores := scored(folder)).to_string()}\n")
        draw(scores, axes)
    if options.picture:
        figure.savefig(options.picture, dpi=150)
