"""Type aliases for the numpy arrays in signatures."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

#: The result of a fit. It holds only named arrays, so that it can be stored without pickling.
State = dict[str, Array]
