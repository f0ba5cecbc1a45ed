"""The residual network of the bi-objective contour study."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from optscape.models.network import Module, Network


class Resnet(Network):
    """A ResNet, by default ResNet-18, over several views of each objective.

    Parameters
    ----------
    joining : {"combined", "separate", "paired"}
        What the shared encoder sees at a time: all views of one objective (`combined`), one view of one
        objective (`separate`), or one view of all objectives (`paired`), whose features are then pooled over
        the views.
    width : int
        The number of channels of the first stage. Each further stage doubles it.
    blocks : tuple of int
        The number of residual blocks in each stage.
    stride : int
        The stride of the first convolution. Its kernel is 7 pixels wide, or wider if it would skip some.
        With a stride of about `pixels / 32`, the later layers cost the same at any resolution.
    """

    reads = ("windows", "image")

    joining: Literal["combined", "separate", "paired"] = "combined"
    width: PositiveInt = 64
    blocks: Annotated[tuple[PositiveInt, ...], Field(min_length=1)] = (2, 2, 2, 2)
    stride: PositiveInt = 2

    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        from optscape.models.modules.resnet import ResnetModule

        objectives, views = (1, *shape)[-4:-2]
        return ResnetModule(objectives, views, self.joining, self.width, self.blocks, outputs, self.stride)
