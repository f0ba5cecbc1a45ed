"""Sets `recommend`'s confidence beside what `minimize` then does, on the held-out boxes and CEC 2022.

python calibration.py ../../results/reference/minimize/calibration.csv
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from held_out import HeldOut
from tqdm import tqdm

import optscape
from optscape.core.problem import Problem
from optscape.problems.cec.cec2022 import Cec2022
from optscape.solve.selection.policy import shipped
from optscape.solve.selection.progress import progress_of, shares_up_to_answer
from optscape.solve.selection.recording import record
from optscape.solve.selection.tuning import constants_of
from optscape.solve.strategy import Strategy

BUDGETS_PER_DIMENSION = (30, 100, 300, 1000)
BINS = (0, 0.6, 0.8, 0.9, 1)


def trials(problem: Problem, seed: int) -> Iterator[dict]:
    """For each budget, what `recommend` expects, and which solver got the most evaluations."""
    policy, name = shipped(), str(problem.identity)
    as_shipped = [(True, constants_of(policy, learned=True))]
    budgets = [each * problem.dimension for each in BUDGETS_PER_DIMENSION]
    runs = [
        record(Strategy(), problem, budget, seed + budget, policy, "", name, lambda *_: as_shipped)[0]
        for budget in budgets
    ]
    for run, progress in zip(runs, progress_of(runs), strict=True):
        advice = optscape.recommend(problem, problem.bounds, budget=run.budget, seed=run.seed)
        yield {
            "problem": name,
            "budget": run.budget,
            "confidence": advice.confidence,
            "expected": advice.solvers[0],
            "got_most": run.solvers[shares_up_to_answer(run, progress).argmax()],
        }


if __name__ == "__main__":
    if not (path := Path(sys.argv[1])).exists():
        suites = HeldOut(), Cec2022(dimensions=10)
        problems = [suite.instantiate(*each, 1) for suite in suites for each in suite.problems()]
        rows = [row for seed, problem in enumerate(tqdm(problems)) for row in trials(problem, seed)]
        pd.DataFrame(rows).to_csv(path, index=False, float_format="%.3f")
    table = pd.read_csv(path).assign(right=lambda rows: rows["expected"] == rows["got_most"])
    summary = {"runs": ("right", "size"), "confidence": ("confidence", "mean"), "right": ("right", "mean")}
    print(table.groupby(pd.cut(table["confidence"], BINS)).agg(**summary).round(2))
    print(
        table[["confidence", "right"]].mean().round(2),
        table["got_most"].value_counts(normalize=True),
        sep="\n",
    )
