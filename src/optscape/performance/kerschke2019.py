"""The 12-solver BBOB table of P. Kerschke and H. Trautmann (Evolutionary Computation 27(1), 2019)."""

from collections.abc import Mapping

from optscape.core.arrays import State
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.table import Table
from optscape.performance.download import fetch
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.problems.bbob import Bbob

FOLDER_URL = "https://raw.githubusercontent.com/kerschke/ssaad2023/085256e1b068b19946bb23351ac1b190a01a7624/material/data"
SHA256 = {
    "algo_perf.csv": "0443a705873669c1deb532ea9005230998c28962780858a30c877dc0cae501d0",
    "feat_costs.csv": "16012d97c6651ce9d5153acd12e34ea5039a399cf7932e1ff0979f014d6d5afb",
}
DIMENSIONS = (2, 3, 5, 10)


class Kerschke2019(RuntimePerformance):
    def check(self, suite: Suite) -> None:
        if not isinstance(suite, Bbob):
            raise InputError("kerschke2019 holds BBOB results only: use suite=bbob or performance=live")
        if absent := sorted(set(suite.dimensions) - set(DIMENSIONS)):
            raise InputError(f"kerschke2019 lacks suite.dimensions {absent}; it has {list(DIMENSIONS)}")

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        import pandas as pd

        problems = suite.problems()
        relative, costs = (
            pd.read_csv(fetch(f"kerschke2019/{name}", f"{FOLDER_URL}/{name}", digest))
            .set_index(["fid", "dim"])
            .loc[problems.tolist()]
            for name, digest in SHA256.items()
        )
        # The files hold ratios alone: `initialization` is 50·D over the best ERT.
        best = 50 * problems["dimension"] / costs["initialization"].to_numpy()
        ert = relative.to_numpy() * best[:, None]
        return RuntimeTable.of(problems, list(relative.columns), ert, self.penalty)
