"""Fits a study to the suites that the command line brings in, when the study was written for another."""

from collections.abc import Iterator
from typing import Any

from optscape.core.catalog import ShippedCatalog, defaults
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.targets import build, resolve
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.experiment import Scale
from optscape.pipeline.planning.method_config import resolved
from optscape.pipeline.planning.overrides import Overrides

#: On a suite of recordings, the probe that stands in for each of a study's probes.
REPLAYING = dict.fromkeys(("lhs", "sobol", "uniform"), "recorded") | {
    "trajectory": "recorded_populations",
    "history": "recorded_run",
}
#: The prefixes of a study's keys that do not apply to recordings.
NEED_FUNCTIONS = "suite.", "probe.repetitions", "train.instances", "train.only_further", "train.probe"


def named_suites(given: Overrides, catalog: Catalog) -> dict[str, dict[str, Any]]:
    """Return the settings of every suite that these overrides name, in a list or in a sweep."""
    lists = (value.text if isinstance(value.text, list) else [value.text] for value in given.get("suite", ()))
    return {str(name): catalog.component("suite", name) for names in lists for name in names}


def are_recordings(suites: dict[str, dict[str, Any]]) -> bool:
    """Return whether there are suites, and all hold recorded samples."""
    return bool(suites) and all(getattr(resolve(s["_target_"]), "replayed", False) for s in suites.values())


def spared(suites: dict[str, dict[str, Any]], study: Overrides, scale: Scale) -> Iterator[tuple[str, str]]:
    """Yield each suite and key for which the suite keeps its own value in place of the `study`'s.

    A user's suite keeps what its file states, and a shipped one keeps its default if it lacks the study's.
    """
    shipped = ShippedCatalog().files("suite")
    for name, settings in suites.items():
        for key, unset in defaults(Suite).items():
            if name not in shipped and settings[key] != unset:
                yield name, f"suite.{key}"
            elif name in shipped and (values := study.get(f"suite.{key}")):
                tried = [resolved(settings | {key: value.parsed}, scale) for value in values]
                if all(map(_is_valid, tried)):
                    settings = tried[0]
                else:
                    yield name, f"suite.{key}"


def _is_valid(settings: dict[str, Any]) -> bool:
    try:
        build(settings)
    except InputError:
        return False
    return True
