"""Fitness maps: a sample as a picture (Prager et al., 2022, section 2.2)."""

from math import comb
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.representations.array_module import array_module
from optscape.representations.colours import coloured_points
from optscape.representations.points import Points, random_symmetry, variable_pairs
from optscape.representations.scaling import unit_interval


class FitnessMap(Points):
    """A sample as an image, in which good points are dark and empty pixels are white.

    A pixel that several points fall in shows the best of them. It also has the settings of `Points`.

    Parameters
    ----------
    projection : {"pca", "pca_func", "mc", "rmc", "distance"}
        `pca` and `pca_func` project on two principal components, of x or of x with y. `mc` has a channel for
        each pair of variables, and `rmc` is the mean of those. `distance` plots each point's distance from
        the best point against its rank.
    pixels : int
        The side of the image.
    """

    gives = "image"

    projection: Literal["pca", "pca_func", "mc", "rmc", "distance"] = "rmc"
    pixels: Annotated[int, Field(ge=4, le=1024)] = 224

    def check(self, dimension: int) -> None:
        if dimension < 2:
            raise InputError("a fitness map needs two variables")
        if self.projection == "mc":
            self.check_dimension_fits(dimension)

    def transform(self, batch: Batch) -> Floats:
        return np.concatenate(coloured_points(batch, self.colours), axis=2, dtype=np.float32)

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        from optscape.representations.point_kernels import draw

        x, colours = self._project(values, rng)
        pairs, layered = variable_pairs(x.shape[2]), self.projection == "mc"
        channels = len(self.colours) * (comb(self.variables, 2) if layered else 1)
        images = np.ones((len(x), channels, self.pixels, self.pixels), dtype=np.float32)
        draw(np.ascontiguousarray(x), np.ascontiguousarray(colours), pairs, layered, images)
        return images

    def render_on_device(self, values: Any, rng: np.random.Generator | None = None) -> Any:
        """Like `render`, for a torch tensor and on its device."""
        from optscape.representations.gpu_maps import draw_maps

        layers = comb(self.variables, 2) if self.projection == "mc" else None
        return draw_maps(*self._project(values, rng), self.pixels, layers)

    def picture(self, row: Floats) -> Floats:
        return row[0]

    def _project(self, values: Any, rng: np.random.Generator | None) -> tuple[Any, Any]:
        """Split a stored array or tensor into the points' coordinates in the map, and their colours."""
        xp, shades = array_module(values), len(self.colours)
        x, colours = random_symmetry(values[..., :-shades], rng), values[..., -shades:]
        if self.projection == "pca":
            x = _principal_components(x)
        elif self.projection == "pca_func":
            x = _principal_components(xp.concat([x, colours[..., :1]], axis=2))
        elif self.projection == "distance":
            distances = xp.linalg.norm(x - x[:, :1], axis=2) / np.sqrt(x.shape[2])
            ranks = xp.linspace(0, 1, x.shape[1], dtype=x.dtype, device=x.device)
            x = xp.stack([xp.broadcast_to(ranks, distances.shape), distances], axis=2)
        return x, colours


def _principal_components(points: Any) -> Any:
    """Project on the first two principal components, each scaled to [0, 1]."""
    xp, centred = array_module(points), points - points.mean(axis=1, keepdims=True)
    # Nearly equal variances make the axes sensitive to rounding, so they are found in double precision.
    axes = xp.linalg.eigh(xp.asarray(centred.mT @ centred, dtype=xp.float64))[1]
    axes = xp.flip(xp.asarray(axes, dtype=points.dtype)[..., -2:], (2,))
    # An eigenvector's sign is arbitrary, so its largest entry is made positive.
    samples = xp.arange(len(axes), device=axes.device)[:, None]
    axes = axes * xp.sign(axes[samples, abs(axes).argmax(axis=1), [0, 1]])[:, None]
    return unit_interval(axes.mT @ centred.mT).mT
