"""Type aliases for the numpy arrays in signatures."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

#: The result of a fit. It holds only named arrays, so that it can be stored without pickling.
State = dict[str, Array]


def concatenated(parts: Sequence[Mapping[str, Any]]) -> State:
    """Join the arrays of each name along their first axis."""
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
