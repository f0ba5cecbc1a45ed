"""The choice between numpy and torch, for code that runs on the arrays of either."""

import sys
from typing import Any

import numpy as np


def array_module(values: Any) -> Any:
    """Return `numpy` for an array, and `torch` for a tensor. Their array API functions agree."""
    # With an import here, a new version of torch would rerun the jobs that use only numpy.
    return np if isinstance(values, np.ndarray) else sys.modules["torch"]
