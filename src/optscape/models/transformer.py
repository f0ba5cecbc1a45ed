"""A transformer over the points of a cloud."""

from typing import Literal, Self

from pydantic import PositiveInt, model_validator

from optscape.models.network import Module, Network


class Transformer(Network):
    """The point cloud transformer of Prager et al. (2022).

    Parameters
    ----------
    layers : int
        The number of attention blocks.
    width : int
        The size of a token's embedding.
    heads : int
        The number of attention heads, which must divide `width`.
    pooling : {"max", "max_and_mean"}
        How the tokens are pooled before the output head.
    """

    reads = ("cloud",)

    layers: PositiveInt = 4
    width: PositiveInt = 128
    heads: PositiveInt = 1
    pooling: Literal["max", "max_and_mean"] = "max"

    @model_validator(mode="after")
    def _heads_divide_the_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"width={self.width} should be a multiple of heads={self.heads}")
        return self

    def build(self, shape: tuple[int, ...], outputs: int) -> Module:
        from optscape.models.modules.transformer import TransformerModule

        return TransformerModule(shape[1], self.width, self.layers, self.heads, self.pooling, outputs)
