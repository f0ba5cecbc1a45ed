"""`minimize` as a method of `scipy.optimize.minimize`."""

import inspect
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import bounds_of
from optscape.optimizers.base import whole
from optscape.solve.driver import count_workers
from optscape.solve.minimize import minimize

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

_FROM_SCIPY = ("fun", "bounds", "x0", "args", "constraints", "callback")


def scipy_method(
    fun: Callable[..., Any],
    x0: Floats,
    args: tuple[Any, ...] = (),
    *,
    bounds: Any = None,
    constraints: Any = (),
    callback: Callable[..., object] | None = None,
    budget: int | None = None,
    maxfev: int | None = None,
    maxiter: int | None = None,
    **options: Any,
) -> "OptimizeResult":
    """Pass this as the `method` of `scipy.optimize.minimize`.

    Parameters
    ----------
    fun : callable
        The function, which gets a point and then `args`.
    x0 : array_like of shape (D,)
        The first point. One outside the bounds is moved onto them, as SciPy's own methods do.
    args : tuple
        Further arguments of `fun`.
    bounds : sequence or mapping, optional
        Anything that `optscape.minimize` takes. With named variables, `x0` holds the index of a choice.
    constraints : dict, LinearConstraint, NonlinearConstraint, or a list of them
        Cheap constraints, whose calls are not counted.
    callback : callable, optional
        As in `scipy.optimize.minimize`.
    budget, maxfev : int, optional
        The most evaluations: 1,000·D by default.
    maxiter : int, optional
        The most iterations. One iteration is a round of `workers` evaluations.
    **options
        Any other argument of `optscape.minimize`, such as `tol`.

    Returns
    -------
    scipy.optimize.OptimizeResult
        That of `optscape.minimize`, with the number of iterations as `nit`.

    Examples
    --------
    >>> import scipy.optimize as so
    >>> so.minimize(so.rosen, [0, 0], method=scipy_method, bounds=[(-2, 2)] * 2, options={"budget": 200}).x
    array([1., 1.])
    """
    if options.pop("disp", False):
        options["progress"] = True
    for unused in ("jac", "hess", "hessp"):  # SciPy passes these to every method.
        options.pop(unused, None)
    valid = [name for name in inspect.signature(minimize).parameters if name not in _FROM_SCIPY]
    for name in options.keys() - valid:
        raise InputError(f"unknown option '{name}'; valid options: maxfev, maxiter, {', '.join(valid)}")
    if hasattr(bounds, "lb"):
        bounds = np.column_stack([bounds.lb, bounds.ub]).repeat(len(x0) if np.size(bounds.lb) == 1 else 1, 0)
    if bounds is not None and len(box := bounds_of(bounds, finite=False)) == len(x0):
        x0 = np.clip(x0, *box.T)
    workers = count_workers(options.get("workers", 1))
    limits = {"budget": budget, "maxfev": maxfev, "maxiter": maxiter}
    counts = [
        whole(name, limit, least=1) * (workers if name == "maxiter" else 1)
        for name, limit in limits.items()
        if limit is not None
    ]
    callback = callback and _as_scipy_calls(callback)
    options |= {"x0": x0, "args": args, "constraints": constraints, "callback": callback}
    result = minimize(fun, bounds, min(counts, default=1000 * len(x0)), **options)
    result.nit = math.ceil(result.nfev / workers)
    return result


def _as_scipy_calls(callback: Callable[..., object]) -> Callable[["OptimizeResult"], object]:
    if set(inspect.signature(callback).parameters) == {"intermediate_result"}:
        return lambda result: callback(intermediate_result=result)
    return lambda result: callback(result.x)
