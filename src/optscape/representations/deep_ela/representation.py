"""The `deep_ela` representation. It imports torch only when it is used."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import PositiveFloat, PositiveInt, model_validator

from optscape.core.arrays import Floats, Ints, State
from optscape.core.checkpoints import tracked
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import PretrainedRepresentation
from optscape.training.settings import Training

if TYPE_CHECKING:
    from torch import nn


class Architecture(NamedTuple):
    """The sizes of one of Deep-ELA's published encoders.

    Attributes
    ----------
    slots : int
        The largest number of variables and objectives together.
    k : int
        The number of points in a neighbourhood, including its centre.
    width, heads : int
        The embedding size, and the number of attention heads.
    stride : int
        One point in this many gets a token.
    features : int
        The number of outputs.
    """

    slots: int
    k: int
    width: int
    heads: int
    stride: int
    features: int


SIZES = {"medium": Architecture(6, 8, 192, 4, 1, 24), "large": Architecture(12, 16, 384, 8, 2, 48)}


class DeepEla(PretrainedRepresentation, Training):
    """Features from a transformer that is pretrained on random functions.

    It also has all the settings of `optscape.training.settings.Training`.

    Parameters
    ----------
    size : {"medium", "large"}
        The published architecture: `medium` takes up to 5 variables, and `large` up to 11.
    points_per_dimension : int
        The size of the samples that it is pretrained on.
    width : int, optional
        An embedding size in place of the architecture's own.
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
    blocks: PositiveInt = 6
    functions: PositiveInt = 1_000_000
    temperature: PositiveFloat = 0.05
    permutations: PositiveInt = 10

    @property
    def architecture(self) -> Architecture:
        """The sizes that `size` names, with `width` applied."""
        return SIZES[self.size]._replace(width=self.width or SIZES[self.size].width)

    @model_validator(mode="after")
    def _heads_divide_the_width(self) -> Self:
        if self.architecture.width % (heads := self.architecture.heads):
            raise ValueError(f"width={self.width} should be a multiple of {heads}, the number of heads")
        return self

    def check(self, dimension: int) -> None:
        if dimension > (limit := self.architecture.slots - 1):
            raise InputError(f"representation.size={self.size} takes up to {limit}-D, not {dimension}-D")

    def encoder(self) -> "nn.Module":
        """Build the untrained encoder."""
        from optscape.representations.deep_ela.encoder import Encoder

        slots, k, width, heads, _, features = self.architecture
        return Encoder(2 * slots * k, width, self.blocks, heads, features)

    def tokens(self, x: Floats, y: Floats, rng: np.random.Generator) -> Floats:
        """Return the encoder's input for x (B, n, D) and y (B, n, m)."""
        from optscape.representations.deep_ela.tokens import tokens

        return tokens(x, y, self.architecture.slots, self.architecture.k, self.architecture.stride, rng)

    def pretrain(self, seed: int) -> State:
        from optscape.representations.deep_ela.pretraining import Contrastive, paired_samples
        from optscape.training.loop import Losses, tensor, train

        rng = tracked(np.random.default_rng(seed))

        def loss(network: "nn.Module", rows: Ints) -> Any:
            samples = paired_samples(len(rows), self.architecture.slots, self.points_per_dimension, rng)
            return network(*(tensor(self.tokens(x, y, rng)) for x, y in samples))

        def build() -> "nn.Module":
            return Contrastive(self.encoder(), self.architecture.features, self.temperature)

        return train(build, Losses(self.functions, loss), Losses(0, loss), self, seed)

    def apply(self, state: State, batch: Batch) -> Floats:
        import torch

        from optscape.training.loop import infer, restore, tensor

        def features(rows: Ints) -> torch.Tensor:
            # The same permutations for every sample, so that its features do not depend on its batch.
            rng = np.random.default_rng(0)
            views = (self.tokens(batch.x[rows], batch.y[rows], rng) for _ in range(self.permutations))
            return torch.stack([encoder(tensor(view)) for view in views]).mean(dim=0)

        encoder = restore(self.encoder(), state, "encoder.")
        return infer(features, len(batch.x), at_once=32)
