"""The choice between numpy and torch, for code that runs on the arrays of either."""

from typing import Any

import numpy as np


def array_module(values: Any) -> Any:
    """Return `numpy` for an array, and `torch` for a tensor. Their array API functions agree."""
    if isinstance(values, np.ndarray):
        return np
    import torch

    return torch
