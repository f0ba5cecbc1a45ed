"""The point cloud transformer of Prager et al. (2022, figure 2b)."""

import torch
from torch import Tensor, nn

from optscape.training.layers import AttentionBlock, Head, perceptron


class TransformerModule(nn.Module):
    def __init__(
        self, inputs: int, width: int, layers: int, heads: int, with_mean: bool, outputs: int
    ) -> None:
        super().__init__()
        blocks = (AttentionBlock(width, heads) for _ in range(layers))
        self.body = nn.Sequential(perceptron([inputs, width, width]), *blocks, nn.LayerNorm(width))
        self.with_mean = with_mean
        self.head = Head(width * (1 + with_mean), 256, outputs)

    def forward(self, tokens: Tensor, dimensions: Tensor) -> Tensor:
        """Clouds of one size pass through together without their padding, which so costs nothing."""
        present = tokens[..., 0] > 0
        sizes = present.sum(dim=1)
        pooled, rows = [], []
        for size in sizes.unique().tolist():
            rows.append((sizes == size).nonzero()[:, 0])
            points = self.body(tokens[present & (sizes == size)[:, None]].view(len(rows[-1]), size, -1))
            pooled.append(torch.cat([points.amax(dim=1), *[points.mean(dim=1)] * self.with_mean], dim=1))
        return self.head(torch.cat(pooled)[torch.cat(rows).argsort()], dimensions)
