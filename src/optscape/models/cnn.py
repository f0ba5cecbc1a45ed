"""The small convolutional network of Yuan et al."""

from typing import Literal

from pydantic import PositiveInt

from optscape.models.network import Module, Network


class Cnn(Network):
    """A three-layer CNN over several views of a problem, such as the contour plots of its instances.

    Parameters
    ----------
    joining : {"combined", "ordered", "separate", "averaged"}
        `combined` takes the views as channels, in random order while training, and `ordered` keeps their
        order. Otherwise one encoder sees each view, and the features are concatenated (`separate`) or
        `averaged`.
    width : int
        The number of channels of the first layer. Each further layer doubles it.
    cells : int, optional
        Selects the plain network, which suits a hundred rows: it has no batch normalisation, and its first
        layer cuts an image of any size into so many patches a side. Without it, all three layers are 3×3 with
        stride 2 and batch normalisation, which suits thousands of rows.
    """

    reads = ("image",)

    joining: Literal["combined", "ordered", "separate", "averaged"] = "combined"
    width: PositiveInt = 16
    cells: PositiveInt | None = None

    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        from optscape.models.modules.cnn import CnnModule

        return CnnModule(shape, self.joining, self.width, self.cells, outputs)
