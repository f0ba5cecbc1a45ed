"""The 12-solver BBOB table of P. Kerschke and H. Trautmann (Evolutionary Computation 27(1), 2019)."""

from collections.abc import Mapping

import numpy as np

from optscape.core.arrays import State
from optscape.core.errors import InputError
from optscape.core.problem import ProblemId, Suite
from optscape.core.table import Table
from optscape.performance.download import fetch
from optscape.performance.runtime import RuntimePerformance, RuntimeTable

FOLDER_URL = "https://raw.githubusercontent.com/kerschke/ssaad2023/085256e1b068b19946bb23351ac1b190a01a7624/material/data"
SHA256 = {
    "algo_perf.csv": "0443a705873669c1deb532ea9005230998c28962780858a30c877dc0cae501d0",
    "feat_costs.csv": "16012d97c6651ce9d5153acd12e34ea5039a399cf7932e1ff0979f014d6d5afb",
}
DIMENSIONS = (2, 3, 5, 10)


class Kerschke2019(RuntimePerformance):
    """`performance=kerschke2019`: published ERTs of 12 solvers on BBOB, at the target 0.01.

    The table is downloaded once. It covers the 24 functions in 2, 3, 5 and 10 dimensions.
    """

    def check(self, suite: Suite) -> None:
        """Refuse a suite with problems that the table lacks."""
        if any(p.suite != "bbob" or isinstance(p.function, str) for p in suite.problem_ids()):
            raise InputError("kerschke2019 holds BBOB results only: use suite=bbob or performance=live")
        if absent := sorted(set(suite.dimensions) - set(DIMENSIONS)):
            raise InputError(f"kerschke2019 lacks suite.dimensions {absent}; it has {list(DIMENSIONS)}")

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Look up the suite's problems in the published table."""
        rows = list(map(published_erts().__getitem__, suite.problem_ids()))
        ert = np.array([list(row.values()) for row in rows])
        return RuntimeTable.of(suite.problems(), list(rows[0]), ert, self.penalty)


def published_erts() -> dict[ProblemId, dict[str, float]]:
    """Return each solver's ERT on each problem."""
    import pandas as pd

    relative, costs = (
        pd.read_csv(fetch(f"kerschke2019/{name}", f"{FOLDER_URL}/{name}", digest)).set_index(["fid", "dim"])
        for name, digest in SHA256.items()
    )
    # The files hold only ratios. `initialization` is 50·D divided by the best ERT.
    best = 50 * costs.index.get_level_values("dim").to_numpy() / costs["initialization"]
    ert = relative.mul(best, axis="index").to_dict("index")
    return {ProblemId("bbob", *problem): row for problem, row in ert.items()}
