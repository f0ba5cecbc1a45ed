"""Fitness maps: a sample as a picture (Prager et al., 2022, section 2.2)."""

from math import comb
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.representations.colours import coloured_points
from optscape.representations.points import Points, random_symmetry, variable_pairs
from optscape.representations.scaling import unit_interval

if TYPE_CHECKING:
    from torch import Tensor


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

        shades = len(self.colours)
        x, colours = random_symmetry(values[..., :-shades], rng), values[..., -shades:]
        if self.projection in ("pca", "pca_func"):
            x = _principal_components(
                x if self.projection == "pca" else np.concatenate([x, colours[..., :1]], axis=2)
            )
        elif self.projection == "distance":
            distances = np.linalg.norm(x - x[:, :1], axis=2) / np.sqrt(x.shape[2])
            ranks = np.linspace(0, 1, x.shape[1], dtype=x.dtype)
            x = np.stack(np.broadcast_arrays(ranks, distances), axis=2)
        pairs, layered = variable_pairs(x.shape[2]), self.projection == "mc"
        channels = shades * (comb(self.variables, 2) if layered else 1)
        images = np.ones((len(x), channels, self.pixels, self.pixels), dtype=np.float32)
        draw(np.ascontiguousarray(x), np.ascontiguousarray(colours), pairs, layered, images)
        return images

    def render_on_device(self, values: "Tensor", rng: np.random.Generator | None = None) -> "Tensor":
        """Like `render`, for a tensor and on its device."""
        from optscape.representations.gpu_maps import draw_maps

        x, colours = values.tensor_split([-len(self.colours)], dim=2)
        return draw_maps(random_symmetry(x, rng), colours, self.projection, self.pixels, self.variables)

    def picture(self, row: Floats) -> Floats:
        return row[0]


def _principal_components(points: Floats) -> Floats:
    """Project on the first two principal components, each scaled to [0, 1]."""
    centred = points - points.mean(axis=1, keepdims=True)
    axes = np.linalg.eigh(centred.mT @ centred)[1][..., :-3:-1]
    # An eigenvector's sign is arbitrary, so its largest entry is made positive.
    axes = axes * np.sign(np.take_along_axis(axes, np.abs(axes).argmax(axis=1, keepdims=True), axis=1))
    return unit_interval(axes.mT @ centred.mT).mT
