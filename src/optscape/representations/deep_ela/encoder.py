"""The Deep-ELA transformer."""

import torch
from torch import Tensor, nn

from optscape.representations.deep_ela.architecture import Architecture
from optscape.training.attention import AttentionBlock

_DROPOUT = 0.1
# The embedding's initial weights for a neighbour's objective, as a share of those for the point's own.
_NEIGHBOUR_SCALE = 0.25
# Its initial weights for the variables, as a share of torch's usual ones.
_VARIABLE_SCALE = 0.1


class Encoder(nn.Module):
    """Maps the tokens (B, n, inputs) of each sample to features (B, features) in [-1, 1]."""

    def __init__(self, architecture: Architecture, blocks: int) -> None:
        super().__init__()
        slots, k, width, heads, _, features = architecture
        self.layers = nn.Sequential(
            _embedding(slots, k, 2 * width),
            nn.GLU(),
            *(AttentionBlock(width, heads, _DROPOUT) for _ in range(blocks)),
            nn.LayerNorm(width),
            nn.Linear(width, 2 * features, bias=False),
            nn.GLU(),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        return self.layers(tokens).mean(dim=1).tanh()


def _embedding(slots: int, k: int, outputs: int) -> nn.Linear:
    """Build the first layer so that, to begin with, it reads mostly the objectives, alike in every slot.

    The slots and the rotation of the variables are random. With torch's usual weights, a short training is
    spent on learning to ignore them.
    """
    layer = nn.Linear(2 * slots * k, outputs)
    of_variables, of_objectives = layer.weight.detach().view(outputs, k, 2, slots).unbind(dim=2)
    of_variables.mul_(_VARIABLE_SCALE)
    of_objectives.copy_(torch.randn(outputs, k, 1))
    of_objectives[:, 1:] *= _NEIGHBOUR_SCALE
    return layer
