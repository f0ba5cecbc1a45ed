"""Solvers by their names in conf/optimizer."""

from typing import Any

from optscape.core.catalog import ShippedCatalog
from optscape.core.targets import build
from optscape.optimizers.base import Optimizer


def optimizer(name: str, **settings: Any) -> Optimizer:
    """Return one of the solvers that ship with optscape.

    Parameters
    ----------
    name
        The solver's name, as `optscape list optimizer` shows it.
    **settings
        Values in place of its defaults. A setting that holds solvers takes their names too.

    Returns
    -------
    Optimizer
        Call it with a problem, a budget and a seed.

    Examples
    --------
    >>> import optscape
    >>> run = optimizer("nelder_mead")(optscape.problem("bbob", function=8, dimension=3), budget=50, seed=0)
    >>> run.nfev
    50
    """
    return build(ShippedCatalog().component("optimizer", name, **settings), name)
