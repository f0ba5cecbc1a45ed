"""What a regression of costs would score if the function were known: `python benchmarks/contour_loss.py`.

For each held-out problem, least squares predicts each solver's cost from the dimension alone, or from the
dimension and the true function. No picture is involved, so what goes wrong here is due to the loss.
"""

from itertools import product

import numpy as np
import pandas as pd

from optscape.performance.kerschke2019 import Kerschke2019
from optscape.problems.bbob import Bbob

TARGETS = {"log(1 + relERT)": np.log1p, "relERT": np.asarray}


def main() -> None:
    table = Kerschke2019().table(Bbob(dimensions=(2, 3, 5, 10)), {})
    problems, costs = pd.DataFrame(table.problems), table.costs
    print("| Target | Knows | Mean relERT | Geometric mean | Worst choices |\n|---|---|--:|--:|---|")
    for (name, target), known in product(TARGETS.items(), (["dimension"], ["dimension", "function"])):
        design = pd.get_dummies(problems[known].astype(str)).to_numpy(float)
        choices = []
        for row in range(len(costs)):
            weights = np.linalg.lstsq(np.delete(design, row, 0), target(np.delete(costs, row, 0)))[0]
            choices.append((design[row] @ weights).argmin())
        chosen = problems.assign(solver=np.take(table.options, choices), cost=costs[problems.index, choices])
        worst = "; ".join(
            f"{row.solver} on f{row.function} in {row.dimension}-D, {row.cost:,.0f}"
            for row in chosen.nlargest(3, "cost").itertuples()
        )
        means = f"{chosen['cost'].mean():,.2f} | {np.exp(np.log(chosen['cost']).mean()):.2f}"
        print(f"| {name} | {' and '.join(known)} | {means} | {worst} |")


if __name__ == "__main__":
    main()
