import fcntl

import numpy as np
import pooch
import pytest

from optscape.representations import environments
from optscape.representations.ela.names import NAMES
from optscape.representations.pflacco import run_pflacco


@pytest.fixture(scope="session")
def pflacco_python():
    """pflacco's environment, kept in the user's cache from one run to the next."""
    cache = pooch.os_cache("optscape")
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "pflacco.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return environments.build("pflacco", cache / "pflacco")


@pytest.fixture(scope="session")
def pflacco(pflacco_python):
    """pflacco's features of x (B, n, D) and y (B, n), with NaN for a set that raises.

    Unless `as_given`, the rows are put in the order in which pflacco's folds and tour are optscape's.
    """

    def compute(x, y, as_given=False):
        if not as_given:
            by_fold = np.argsort(np.arange(y.shape[1]) % 10, kind="stable")
            order = np.array([np.lexsort((*a.T[::-1], b))[by_fold] for a, b in zip(x, y, strict=True)])
            x, y = np.take_along_axis(x, order[..., None], 1), np.take_along_axis(y, order, 1)
        with pytest.MonkeyPatch.context() as patch:
            # numpy 1.24's AVX-512 logarithm differs in the last bit, which decides ties in `ic.eps_max`.
            patch.setenv("NPY_DISABLE_CPU_FEATURES", "AVX512F AVX512_SKX")
            found = run_pflacco(pflacco_python, x, y[None], tour_start=0)["features"][:, 0]
        return dict(zip(NAMES, found.T, strict=True))

    return compute
