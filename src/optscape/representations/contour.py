"""Filled contour plots of a grid (Yuan et al., section III-B)."""

from math import isqrt
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.representations.array_module import array_module
from optscape.representations.scaling import unit_interval
from optscape.representations.views import VIEWS, View


class Contour(Representation):
    """A grid as a grey contour plot, dark where y is low.

    The plots of a problem's instances are the channels of one input.

    Parameters
    ----------
    pixels : int
        The side to which the plot is resized.
    levels : int
        The number of grey levels.
    view : {"linear", "log", "rank"}
        The transformation of y that the levels divide evenly.
    augment : bool
        Whether each plot is mirrored and transposed at random whenever a training row is read.
    """

    reads = ("grid",)
    gives = "image"
    merges_instances = True

    pixels: Annotated[int, Field(ge=4, le=2000)] = 300
    levels: Annotated[int, Field(ge=2, le=256)] = 16
    view: View = "linear"
    augment: bool = False

    def varies(self) -> bool:
        return self.augment

    def transform(self, batch: Batch) -> Floats:
        from PIL import Image

        if batch.y.shape[2] != 1 or not np.isfinite(batch.y).all():
            raise InputError("a contour plot needs one objective, with finite values")
        side = isqrt(batch.y.shape[1])
        heights = unit_interval(VIEWS[self.view](batch.y[..., 0]))
        bands = np.minimum((heights * self.levels).astype(np.int16), self.levels - 1)
        greys = np.linspace(0, 255, self.levels).round().astype(np.uint8)[bands].reshape(-1, side, side)
        size = self.pixels, self.pixels
        return np.array([Image.fromarray(plot).resize(size, Image.Resampling.BILINEAR) for plot in greys])

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        if rng is not None:
            xp = array_module(values)
            values = xp.asarray(values, copy=True)
            for axis in (1, 2, None):
                rows = xp.asarray(np.flatnonzero(rng.random(len(values)) < 0.5), device=values.device)
                values[rows] = values[rows].mT if axis is None else xp.flip(values[rows], (axis,))
        return values / np.float32(255)

    render_on_device = render

    def picture(self, row: Floats) -> Floats:
        return row[0]
