"""The point cloud transformer of Prager et al. (2022, figure 2b)."""

import torch
from torch import Tensor, nn

from optscape.training.attention import AttentionBlock
from optscape.training.layers import Head, perceptron


class TransformerModule(nn.Module):
    """The torch module of `Transformer`: attention blocks over the tokens, pooling, and a head."""

    def __init__(self, inputs: int, width: int, layers: int, heads: int, pooling: str, outputs: int) -> None:
        super().__init__()
        blocks = (AttentionBlock(width, heads) for _ in range(layers))
        self.body = nn.ModuleList([perceptron([inputs, width, width]), *blocks, nn.LayerNorm(width)])
        self.with_mean = pooling == "max_and_mean"
        self.head = Head(width * (1 + self.with_mean), 256, outputs)

    def forward(self, tokens: Tensor, dimensions: Tensor) -> Tensor:
        """Return the logits. A token whose first number is 0 is padding."""
        present = tokens[..., 0] > 0
        # A mask keeps every shape fixed, which a compiler needs and which spares a GPU from waiting for the
        # host. Otherwise a CPU gains more by skipping the padding.
        masked = torch.compiler.is_compiling() or not tokens.is_cpu
        return self.head((self._pooled if masked else self._pooled_by_size)(tokens, present), dimensions)

    def _pooled(self, tokens: Tensor, present: Tensor | None = None) -> Tensor:
        embedding, *blocks, norm = self.body
        points = embedding(tokens)
        for block in blocks:
            points = block(points, present)
        points = norm(points)
        if present is None:
            largest, mean = points.amax(dim=1), points.mean(dim=1)
        else:
            largest = points.masked_fill(~present[..., None], -torch.inf).amax(dim=1)
            mean = (points * present[..., None]).sum(dim=1) / present.sum(dim=1, keepdim=True)
        return torch.cat([largest, mean], dim=1) if self.with_mean else largest

    def _pooled_by_size(self, tokens: Tensor, present: Tensor) -> Tensor:
        """Process the clouds of each size together, with their padding removed."""
        if present.all():
            return self._pooled(tokens)
        sizes, pooled, rows = present.sum(dim=1), [], []
        for size in sizes.unique().tolist():
            rows.append((sizes == size).nonzero()[:, 0])
            pooled.append(self._pooled(tokens[present & (sizes == size)[:, None]].unflatten(0, (-1, size))))
        return torch.cat(pooled)[torch.cat(rows).argsort()]
