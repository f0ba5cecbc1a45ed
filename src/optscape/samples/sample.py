"""A sample or a run, as it is read from a file."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from optscape.core.arrays import Array, Floats
from optscape.core.errors import InputError

#: One (low, high) pair for all variables, or a pair for each.
Box: TypeAlias = tuple[float, float] | tuple[tuple[float, float], ...]

_CUT_ADVICE = "set `population` to cut the run into equal parts"
#: Points on the boundary may have been rounded, by this share of the box's width.
_BOUNDARY_SLACK = 1e-4


class Wanted(NamedTuple):
    """What a reader of samples is told beside the file."""

    #: The name of the column or array that holds y.
    objective: str | None = None
    #: The number of variables, if it is known.
    variables: int | None = None
    #: Whether evaluations that failed are kept, with a value that is NaN or infinite.
    failures: bool = False


@dataclass(frozen=True)
class Recording:
    """The evaluated points of one sample or one run of a solver."""

    #: The file and, if that holds several samples, the place within it.
    name: str
    #: The points, of shape (n, D).
    x: Floats
    #: Their values, of shape (n,).
    y: Floats
    function: str | None = None
    instance: int | None = None
    #: Whether this is known to be one of several samples of one instance.
    repeated: bool = False
    #: For a run, the iteration in which each point was evaluated.
    iteration: Array | None = None
    #: The box that was sampled, of shape (D, 2), if it is known.
    bounds: Floats | None = None

    @property
    def dimension(self) -> int:
        """The number of variables."""
        return self.x.shape[1]

    @property
    def box(self) -> Floats:
        """The bounds or, if there are none, the range of the points."""
        return (
            np.column_stack([self.x.min(axis=0), self.x.max(axis=0)]) if self.bounds is None else self.bounds
        )

    def error(self, cause: str) -> InputError:
        """An error that names this recording."""
        return InputError(f"{self.name}: {cause}")

    def within(self, bounds: Box | Floats) -> "Recording":
        """A copy with these bounds. A point outside them is an error."""
        box = np.array(bounds, dtype=float)
        if box.shape not in ((2,), (1, 2), (self.dimension, 2)):
            raise self.error(
                f"bounds should be one (low, high) pair, or one for each of its {self.dimension} variables"
            )
        box = np.broadcast_to(box, (self.dimension, 2)).copy()
        low, high = box.T
        if not (np.isfinite(box).all() and (low <= high).all()):
            raise self.error(f"its bounds {box.tolist()} are reversed or not finite")
        slack = _BOUNDARY_SLACK * (high - low)
        for point, variable in np.argwhere((self.x < low - slack) | (self.x > high + slack))[:1]:
            raise self.error(
                f"variable {variable + 1} of point {point + 1} is {self.x[point, variable]:g}, outside the "
                f"bounds {low[variable]:g} to {high[variable]:g}"
            )
        return replace(self, x=self.x.clip(low, high), bounds=box)

    def iterations(self, population: int | None) -> tuple[Floats, Floats]:
        """The points (T, n, D) and values (T, n) of a run's T iterations, without an incomplete last one.

        A `population` size cuts the run into equal parts, whatever the file says.
        """
        x, y, size = self.x, self.y, population or 0
        if self.iteration is not None:
            order = np.argsort(self.iteration, kind="stable")
            x, y, sizes = x[order], y[order], np.unique(self.iteration, return_counts=True)[1]
            if not size and ((sizes[:-1] != sizes[0]).any() or sizes[-1] > sizes[0]):
                raise self.error(f"its iterations have {sizes.min()} to {sizes.max()} points; {_CUT_ADVICE}")
            size = size or int(sizes[0])
        if not size:
            raise self.error(
                f"it does not say which iteration each point is from; add that, or {_CUT_ADVICE}"
            )
        if size < 2 or (count := len(x) // size) < 2:
            raise self.error(
                f"a run needs two iterations of at least two points, not {len(x)} points in {size}s"
            )
        return x[: count * size].reshape(count, size, -1), y[: count * size].reshape(count, size)
