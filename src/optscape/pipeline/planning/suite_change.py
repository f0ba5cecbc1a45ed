"""Fits a study to a suite that the command line brings in, when the study was written for another."""

from optscape.core.catalog import ShippedCatalog, defaults
from optscape.core.problem import Suite
from optscape.core.targets import resolve
from optscape.pipeline.planning.catalog import Catalog

#: On a suite of recordings, the probe that stands in for each of a study's probes.
REPLAYING = dict.fromkeys(("lhs", "sobol", "uniform"), "recorded") | {
    "trajectory": "recorded_populations",
    "history": "recorded_run",
}
_NEED_FUNCTIONS = "probe.repetitions", "train.instances", "train.only_further", "train.probe"


def suite_change(names: list[str], catalog: Catalog) -> tuple[bool, tuple[str, ...]]:
    """Return whether these suites are recordings, and the prefixes of a study's keys that do not apply."""
    suites = {name: catalog.component("suite", name) for name in names}
    if suites and all(getattr(resolve(suite["_target_"]), "replayed", False) for suite in suites.values()):
        return True, ("suite.", *_NEED_FUNCTIONS)
    # A user's suite keeps the functions, dimensions and instances that its file states.
    own, unset = [suites[name] for name in suites.keys() - ShippedCatalog().files("suite")], defaults(Suite)
    return False, tuple(f"suite.{key}" for suite in own for key in unset if suite[key] != unset[key])
