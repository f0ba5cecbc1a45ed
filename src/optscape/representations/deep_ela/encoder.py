"""The Deep-ELA transformer."""

from torch import Tensor, nn

from optscape.training.layers import AttentionBlock

_DROPOUT = 0.1


class Encoder(nn.Module):
    """Maps the tokens (B, n, inputs) of each sample to features (B, features) in [-1, 1]."""

    def __init__(self, inputs: int, width: int, blocks: int, heads: int, features: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(inputs, 2 * width),
            nn.GLU(),
            *(AttentionBlock(width, heads, _DROPOUT) for _ in range(blocks)),
            nn.LayerNorm(width),
            nn.Linear(width, 2 * features, bias=False),
            nn.GLU(),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        return self.layers(tokens).mean(dim=1).tanh()
