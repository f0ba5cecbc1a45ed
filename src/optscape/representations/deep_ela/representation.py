"""The `deep_ela` representation. It imports torch only when it is used."""

from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np
from pydantic import PositiveFloat, PositiveInt, model_validator

from optscape.core.arrays import Floats, Ints, State
from optscape.core.checkpoints import tracked
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import PretrainedRepresentation
from optscape.representations.deep_ela.architecture import SIZES, Architecture
from optscape.training.settings import Training

if TYPE_CHECKING:
    from torch import nn


class DeepEla(PretrainedRepresentation, Training):
    """Features from a transformer that is pretrained on random functions.

    It also has all the settings of `optscape.training.settings.Training`.

    Parameters
    ----------
    size : {"medium", "large"}
        The published architecture: `medium` takes up to 5 variables, and `large` up to 11.
    points_per_dimension : int
        The size of the samples that it is pretrained on.
    width, heads : int, optional
        An embedding size, and a number of attention heads, in place of the architecture's own.
    blocks : int
        The number of attention blocks.
    functions : int
        The number of new random functions in each epoch.
    temperature : float
        The temperature of the InfoNCE loss.
    permutations : int
        The features are averaged over this many random assignments of variables to slots.
    """

    size: Literal["medium", "large"] = "large"
    points_per_dimension: PositiveInt = 25
    width: PositiveInt | None = None
    heads: PositiveInt | None = None
    blocks: PositiveInt = 6
    functions: PositiveInt = 1_000_000
    temperature: PositiveFloat = 0.05
    permutations: PositiveInt = 10

    @property
    def architecture(self) -> Architecture:
        """The sizes that `size` names, with `width` and `heads` applied."""
        sizes = SIZES[self.size]
        return sizes._replace(width=self.width or sizes.width, heads=self.heads or sizes.heads)

    @model_validator(mode="after")
    def _heads_divide_the_width(self) -> Self:
        if (width := self.architecture.width) % (heads := self.architecture.heads):
            raise ValueError(f"width={width} should be a multiple of {heads}, the number of heads")
        return self

    def check(self, dimension: int) -> None:
        if dimension > (limit := self.architecture.slots - 1):
            raise InputError(f"representation.size={self.size} takes up to {limit}-D, not {dimension}-D")

    def encoder(self) -> "nn.Module":
        """Build the untrained encoder."""
        from optscape.representations.deep_ela.encoder import Encoder

        return Encoder(self.architecture, self.blocks)

    def pretrain(self, seed: int) -> State:
        from optscape.representations.deep_ela.pretraining import Contrastive, paired_views
        from optscape.training.loop import Losses, train

        rng = tracked(np.random.default_rng(seed))

        def loss(network: "nn.Module", rows: Ints) -> Any:
            return network(*paired_views(len(rows), self.architecture, self.points_per_dimension, rng))

        def build() -> "nn.Module":
            return Contrastive(self.encoder(), self.architecture.features, self.temperature)

        return train(build, Losses(self.functions, loss), Losses(0, loss), self, seed)

    def apply(self, state: State, batch: Batch) -> Floats:
        import torch

        from optscape.representations.deep_ela.tokens import neighbourhoods, tokens
        from optscape.training.loop import infer, restore

        slots, k, _, _, stride, _ = self.architecture

        def features(rows: Ints) -> torch.Tensor:
            # The same permutations for every sample, so that its features do not depend on its batch.
            x, y, rng = batch.x[rows], batch.y[rows], np.random.default_rng(0)
            members = neighbourhoods(x, k, stride)
            views = (tokens(x, y, members, slots, rng) for _ in range(self.permutations))
            return torch.stack([encoder(view) for view in views]).mean(dim=0)

        encoder = restore(self.encoder(), state, "encoder.")
        return infer(features, len(batch.x), at_once=32)
