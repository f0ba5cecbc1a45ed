"""Learn what a black-box problem looks like from a few evaluations, and pick its solver."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from optscape.core import installation

if TYPE_CHECKING:
    from optscape.cli.run import run
    from optscape.core.outcome import Outcome
    from optscape.core.space import Choice, Integer, Real
    from optscape.optimizers.by_name import optimizer
    from optscape.pipeline.store.artefacts import load
    from optscape.problems.by_name import problem
    from optscape.representations.ela.features import features
    from optscape.solve.minimize import minimize
    from optscape.solve.optuna_sampler import OptunaSampler
    from optscape.solve.pareto import pareto
    from optscape.solve.recommend import recommend
    from optscape.solve.report import report
    from optscape.solve.scipy_method import scipy_method
    from optscape.solve.search import Search

__all__ = [
    "Choice",
    "Integer",
    "OptunaSampler",
    "Outcome",
    "Real",
    "Search",
    "features",
    "load",
    "minimize",
    "optimizer",
    "pareto",
    "problem",
    "recommend",
    "report",
    "run",
    "scipy_method",
]

# Each name is imported on first use, so that the command line and small jobs start quickly.
_MODULE_OF = {
    "load": "optscape.pipeline.store.artefacts",
    "run": "optscape.cli.run",
    "features": "optscape.representations.ela.features",
    "optimizer": "optscape.optimizers.by_name",
    "problem": "optscape.problems.by_name",
    "Search": "optscape.solve.search",
    "minimize": "optscape.solve.minimize",
    "OptunaSampler": "optscape.solve.optuna_sampler",
    "pareto": "optscape.solve.pareto",
    "recommend": "optscape.solve.recommend",
    "report": "optscape.solve.report",
    "scipy_method": "optscape.solve.scipy_method",
    "Outcome": "optscape.core.outcome",
    "Real": "optscape.core.space",
    "Integer": "optscape.core.space",
    "Choice": "optscape.core.space",
}

installation.ensure_user_name()
installation.ensure_writable_cache()
sys.meta_path.append(installation.MissingLibraryFinder())


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'optscape' has no attribute {name!r}")
    try:
        globals()[name] = getattr(import_module(_MODULE_OF[name]), name)
    except installation.MissingLibraryError as error:
        missing = error

        # The error waits for a call, so that `help(optscape)` and `from optscape import *` work.
        def unavailable(*args: object, **kwargs: object) -> NoReturn:
            raise missing

        return unavailable
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
