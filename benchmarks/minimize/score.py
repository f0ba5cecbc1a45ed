"""Evaluations to six targets: `optscape.minimize` beside seven peers.

    OMP_NUM_THREADS=1 python benchmarks/minimize/score.py development
    OMP_NUM_THREADS=1 python benchmarks/minimize/score.py test

It writes each run's evaluations and their distribution to results/reference/minimize/, and prints the
tables of docs/results.md. The peers' runs are cached.
"""

import argparse
from pathlib import Path

import development
import held_out
import numpy as np
import pandas as pd
from peers import PEERS, Function
from runs import Solver, cached, hits, trace
from tasks import Task

import optscape
from optscape.core.arrays import Floats
from optscape.core.progress import progress
from optscape.performance.relative import LEVELS, MISS

FOLDER = Path("results/reference/minimize")
BUDGETS = (1000, 50)
TARGETS = [f"{level:.0e}" for level in LEVELS]
SEEDS = 3


def ours(centred: bool = True, **settings: object) -> Solver:
    def solver(fun: Function, bounds: Floats, budget: int, rng: np.random.Generator) -> None:
        x0 = None if centred else rng.uniform(*bounds.T)
        optscape.minimize(fun, bounds, budget, seed=int(rng.integers(2**31)), x0=x0, **settings)

    return solver


OURS = {
    "minimize": ours(),
    "minimize, from a random point": ours(centred=False),
    "minimize, without the selector": ours(selector=False),
}


def measure(task: Task, variants: list[str], seeds: int) -> list[list[object]]:
    size = len(task.bounds)
    peers = {name: cached(name, peer, task, SEEDS) for name, peer in PEERS.items()}
    rows = []
    for budget in BUDGETS:
        own = {name: [trace(OURS[name], task, budget, seed) for seed in range(seeds)] for name in variants}
        for name, traces in (own | peers).items():
            for seed, improvements in enumerate(traces):
                counts = [count if count <= budget * size else None for count in hits(improvements, task)]
                rows.append([task.name, task.kind, size, budget, name, seed, *counts])
    return rows


def costs(runs: pd.DataFrame) -> pd.DataFrame:
    """For each budget, problem and solver: the mean logarithm of the evaluations, and the share reached."""
    counts = runs[TARGETS].astype(float)
    charged = np.where(counts.isna(), MISS * (runs["budget"] * runs["dimension"]).to_numpy()[:, None], counts)
    table = runs.assign(log=np.log(charged).mean(axis=1), reached=counts.notna().mean(axis=1))
    return table.groupby(["budget", "kind", "problem", "solver"])[["log", "reached"]].mean()


def report(runs: pd.DataFrame) -> None:
    table = costs(runs)
    for budget in BUDGETS:
        logs, reached = (table.loc[budget, column].unstack() for column in ("log", "reached"))
        logs["the best peer for each problem"] = logs[list(PEERS)].min(axis=1)
        summary = np.exp(logs.groupby("kind").mean().T.assign(all=logs.mean())).round()
        print(
            f"\n{budget}·D\n{summary.assign(reached=reached.mean().round(3)).sort_values('all').to_string()}"
        )
        best, rng = logs[list(PEERS)].mean().idxmin(), np.random.default_rng(0)
        for rival in [best, *(name for name in OURS if name in logs and name != "minimize")]:
            gaps = (logs[rival] - logs["minimize"]).to_numpy()
            low, high = np.exp(
                np.quantile(rng.choice(gaps, (10_000, len(gaps))).mean(axis=1), [0.025, 0.975])
            )
            print(f"{rival} needs {np.exp(gaps.mean()):.2f} times as many ({low:.2f} to {high:.2f})")
        losses = np.exp(logs[["minimize", "the best peer for each problem"]]).round()
        losses = losses.assign(
            peer=logs[list(PEERS)].idxmin(axis=1), ratio=losses.iloc[:, 0] / losses.iloc[:, 1]
        )
        print(f"A peer is ahead on {(losses['ratio'] > 1).sum()} of {len(losses)} problems")
        print(losses[losses["ratio"] > 1.5].sort_values("ratio", ascending=False).round(1).to_string())


def plot(runs: pd.DataFrame, path: Path) -> None:
    from matplotlib.figure import Figure

    runs = runs[runs["budget"] == BUDGETS[0]]
    figure, spent = Figure((11, 3.6), layout="constrained"), np.geomspace(0.1, BUDGETS[0], 120)
    panels = figure.subplots(1, runs["kind"].nunique(), sharey=True)
    for panel, (kind, group) in zip(panels, runs.groupby("kind"), strict=True):
        for name in ("minimize", *PEERS):
            own = group[group["solver"] == name]
            counts = own[TARGETS].astype(float).div(own["dimension"], axis=0).to_numpy().ravel()
            style = {"color": "black", "linewidth": 2.5} if name == "minimize" else {}
            panel.semilogx(spent, (counts <= spent[:, None]).mean(axis=1), label=name, **style)
        panel.set(title=f"{kind} ({group['problem'].nunique()})", xlabel="evaluations / D", ylim=(0, 1))
    panels[0].set_ylabel("share of targets reached")
    panels[0].legend(fontsize="small", frameon=False)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("problems", choices=["development", "test"])
    name = parser.parse_args().problems
    tasks = (held_out if name == "test" else development).tasks()
    variants = list(OURS)[: 2 if name == "test" else 3]
    rows = [row for task in progress(tasks, "problems") for row in measure(task, variants, SEEDS)]
    runs = pd.DataFrame(rows, columns=["problem", "kind", "dimension", "budget", "solver", "seed", *TARGETS])
    FOLDER.mkdir(parents=True, exist_ok=True)
    runs.to_csv(FOLDER / f"{name}.csv", index=False, float_format="%d")
    plot(runs, FOLDER / f"{name}.png")
    report(runs)
