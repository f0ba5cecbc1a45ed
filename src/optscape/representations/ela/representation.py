"""The ELA features as a representation."""

from typing import Annotated

import numpy as np
from pydantic import Field, field_validator

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.representation import Representation
from optscape.representations.ela.names import NAMES, column_names
from optscape.representations.scaling import points_and_objectives
from optscape.representations.views import View


class Ela(Representation):
    """The 61 features of `optscape.features`, for each objective and each view of it.

    Parameters
    ----------
    scaled : bool
        Whether x is first scaled to the unit cube, and y to [0, 1].
    views : tuple of {"linear", "log", "rank"}
        The transformations of y to compute features of: y itself, a logarithm that ignores its shift and
        scale, and its ranks.
    """

    scaled: bool = True
    views: Annotated[tuple[View, ...], Field(min_length=1)] = ("linear",)

    @field_validator("views")
    @classmethod
    def _distinct(cls, views: tuple[View, ...]) -> tuple[View, ...]:
        return tuple(dict.fromkeys(views))

    def transform(self, batch: Batch) -> Floats:
        from optscape.representations.ela.features import table

        x, objectives = points_and_objectives(batch, self.scaled)
        width = len(self.views) * len(NAMES)
        return np.hstack([table(x, y, self.views).reshape(len(x), width) for y in objectives])

    def columns(self, objectives: int = 1) -> tuple[str, ...]:
        return column_names(objectives, self.views)
