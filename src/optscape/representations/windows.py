"""Contour plots of the `windows` probe."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.representations.contour import Contour


class ContourWindows(Representation):
    """A contour plot of each objective in each window: (objectives, windows, pixels, pixels).

    Each plot is scaled on its own to span all grey levels.

    Parameters
    ----------
    pixels : int
        The side to which each plot is resized.
    levels : int
        The number of grey levels.
    """

    reads = ("windows",)
    gives = "windows"

    pixels: Annotated[int, Field(ge=4, le=2000)] = 64
    levels: Annotated[int, Field(ge=2, le=256)] = 16

    @property
    def _contour(self) -> Contour:
        return Contour(pixels=self.pixels, levels=self.levels)

    def transform(self, batch: Batch) -> Floats:
        if not np.isfinite(batch.y).all():
            raise InputError("a contour plot needs finite values")
        count, points, objectives = batch.y.shape
        fields = batch.y.mT.reshape(-1, batch.population or points, 1)
        plots = self._contour.transform(replace(batch, y=fields))
        return plots.reshape(count, objectives, -1, self.pixels, self.pixels)

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        return self._contour.render(values)

    render_on_device = render

    def picture(self, row: Floats) -> Floats:
        """Lay out the plots in white frames, with a row for each objective."""
        frame = (1 + self.pixels // 32,) * 2
        framed = np.pad(row[:, :10], [(0, 0), (0, 0), frame, frame], constant_values=1)
        return np.vstack([np.hstack(list(plots)) for plots in framed])
