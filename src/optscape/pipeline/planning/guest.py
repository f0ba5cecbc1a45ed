"""A suite that the command line brings into a study that was written for another."""

from typing import Any, NamedTuple

from optscape.core.problem import Suite
from optscape.core.targets import resolve
from optscape.pipeline.planning.adapters import defaults
from optscape.pipeline.planning.catalog import Catalog

#: What stands in for a study's probes on a suite of recordings.
REPLAYING = dict.fromkeys(("lhs", "sobol", "uniform"), "recorded") | {
    "trajectory": "recorded_populations",
    "history": "recorded_run",
}
_NEED_FUNCTIONS = "probe.repetitions", "train.instances", "train.only_further", "train.probe"


class Guest(NamedTuple):
    replayed: bool
    #: How the study's keys start that mean nothing for it.
    unsuited: tuple[str, ...]

    @classmethod
    def of(cls, names: list[Any], catalog: Catalog) -> "Guest":
        suites = {name: catalog.component("suite", name) for name in map(str, names)}
        if suites and all(
            getattr(resolve(suite["_target_"]), "replayed", False) for suite in suites.values()
        ):
            return cls(True, ("suite.", *_NEED_FUNCTIONS))
        # A user's suite keeps the functions, dimensions and instances that its file states.
        own, unset = (
            [suite for name, suite in suites.items() if catalog.is_own("suite", name)],
            defaults(Suite),
        )
        return cls(False, tuple(f"suite.{key}" for suite in own for key in unset if suite[key] != unset[key]))
