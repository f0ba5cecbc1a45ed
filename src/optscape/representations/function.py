"""A plain function `(X, y) -> vector` as a representation."""

from collections.abc import Mapping

import numpy as np
from pydantic import PrivateAttr

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.foreign import Foreign
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.representations.scaling import points_and_objectives


class FunctionRepresentation(Foreign, Representation):
    """A representation that calls a plain function on each sample.

    The function gets X (n, D) and y (n,), or y (n, m) for m objectives. It returns a vector, or a dict whose
    keys name the features. `call` and `arguments` are those of `Foreign`.

    Parameters
    ----------
    scaled : bool
        Whether X is first scaled to the unit cube, and y to [0, 1].
    """

    reads = ("sample", "population", "history", "grid")

    scaled: bool = False

    _names: list[str] = PrivateAttr(default_factory=list)

    def transform(self, batch: Batch) -> Floats:
        x, objectives = points_and_objectives(batch, self.scaled)
        y = objectives[0] if len(objectives) == 1 else np.moveaxis(objectives, 0, -1)
        function = self.bound()
        # Copies, since it may write to its arguments.
        vectors = [self._vector(function(*map(np.array, sample))) for sample in zip(x, y, strict=True)]
        if len(lengths := sorted(set(map(len, vectors)))) > 1:
            raise InputError(
                f"{self.call} returned {lengths[0]} values for one sample, and {lengths[-1]} for another"
            )
        return np.array(vectors)

    def columns(self, objectives: int = 1) -> tuple[str, ...] | None:
        """Return the keys of the function's dict, which are known once it has been called."""
        return tuple(self._names) or None

    def _vector(self, result: object) -> Floats:
        """Check the function's result, and convert it to a vector."""
        if isinstance(result, Mapping):
            # Sorted, so that every job has them in one order.
            pairs = sorted((str(name), value) for name, value in result.items())
            names, result = [name for name, _ in pairs], [value for _, value in pairs]
            if self._names and names != self._names:
                raise InputError(
                    f"{self.call} returned '{min(set(names) ^ set(self._names))}' for some samples only"
                )
            self._names = names
        try:
            vector = np.atleast_1d(np.array(result, dtype=float))
        except (TypeError, ValueError):
            vector = np.empty(0)
        if result is None or vector.ndim != 1 or not len(vector):
            raise InputError(f"{self.call} should return a vector or a dict of numbers, not {result!r:.80}")
        return vector
