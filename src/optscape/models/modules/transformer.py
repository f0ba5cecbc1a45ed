"""The point cloud transformer of Prager et al. (2022, figure 2b)."""

import torch
from torch import Tensor, nn

from optscape.training.layers import AttentionBlock, Head, perceptron


class TransformerModule(nn.Module):
    """The torch module of `Transformer`: attention blocks over the tokens, pooling, and a head."""

    def __init__(self, inputs: int, width: int, layers: int, heads: int, pooling: str, outputs: int) -> None:
        super().__init__()
        blocks = (AttentionBlock(width, heads) for _ in range(layers))
        self.body = nn.Sequential(perceptron([inputs, width, width]), *blocks, nn.LayerNorm(width))
        self.with_mean = pooling == "max_and_mean"
        self.head = Head(width * (1 + self.with_mean), 256, outputs)

    def forward(self, tokens: Tensor, dimensions: Tensor) -> Tensor:
        """Return the logits. Clouds of equal size are processed together, with their padding removed."""
        present = tokens[..., 0] > 0
        sizes = present.sum(dim=1)
        pooled, rows = [], []
        for size in sizes.unique().tolist():
            rows.append((sizes == size).nonzero()[:, 0])
            points = self.body(tokens[present & (sizes == size)[:, None]].view(len(rows[-1]), size, -1))
            pooled.append(torch.cat([points.amax(dim=1), *[points.mean(dim=1)] * self.with_mean], dim=1))
        return self.head(torch.cat(pooled)[torch.cat(rows).argsort()], dimensions)
