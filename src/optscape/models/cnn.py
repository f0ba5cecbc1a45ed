"""A small CNN over several views of a problem."""

from typing import TYPE_CHECKING, Literal

from pydantic import PositiveInt

from optscape.models.network import Network

if TYPE_CHECKING:
    from torch import nn


class Cnn(Network):
    reads = ("image",)

    #: `combined` takes the views as channels, in random order while training; `ordered` keeps their order.
    #: Otherwise one encoder sees each view, and its features are set side by side (`separate`) or `averaged`.
    joining: Literal["combined", "ordered", "separate", "averaged"] = "combined"
    #: The channels of the first layer. Each further one doubles them.
    width: PositiveInt = 16

    def build(self, shape: tuple[int, ...], outputs: int) -> "nn.Module":
        from optscape.models.modules.cnn import CnnModule

        return CnnModule(shape[0], self.joining, self.width, outputs)
