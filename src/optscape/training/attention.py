"""The transformer block of the cloud model and of Deep-ELA."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, pad, scaled_dot_product_attention

# So many attention weights in bfloat16 fit in a processor's second-level cache.
_WEIGHTS_AT_ONCE = 400_000


class AttentionBlock(nn.Module):
    """A pre-norm transformer block: self-attention, then a gated feed-forward layer."""

    def __init__(self, width: int, heads: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(width), nn.Dropout(dropout)
        self.attention = nn.MultiheadAttention(width, heads, bias=False, add_zero_attn=True, batch_first=True)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, 4 * width, bias=False),
            nn.GLU(),
            nn.Linear(2 * width, width, bias=False),
        )

    def forward(self, tokens: Tensor, present: Tensor | None = None) -> Tensor:
        """Transform tokens (B, n, width). Those that are not `present` (B, n) are never attended to."""
        tokens = tokens + self.dropout(self._attend(self.norm(tokens), present))
        return tokens + self.dropout(self.feed_forward(tokens))

    def _attend(self, tokens: Tensor, present: Tensor | None) -> Tensor:
        """Compute what `self.attention` does, with fewer copies and the faster kernel for the device."""
        # Without biases, a token of zeros gives the extra key and value of zeros.
        projected = linear(pad(tokens, (0, 0, 0, 1)), self.attention.in_proj_weight)
        queries, keys, values = projected.unflatten(2, (3, self.attention.num_heads, -1)).permute(
            2, 0, 3, 1, 4
        )
        if present is None and queries.is_cpu and queries.dtype == torch.bfloat16:
            mixed = _attention_in_parts(queries, keys, values)
        else:
            mask = None if present is None else pad(present, (0, 1), value=True)[:, None, None]
            mixed = scaled_dot_product_attention(queries, keys, values, mask)
        return self.attention.out_proj(mixed[:, :, :-1].transpose(1, 2).flatten(2))


def _attention_in_parts(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """Attend by plain products. On a CPU in bfloat16, torch's fused kernel is up to six times as slow."""
    _, heads, size, width = queries.shape
    at_once = max(1, _WEIGHTS_AT_ONCE // (heads * size**2))
    parts = zip(*(each.split(at_once) for each in (queries * width**-0.5, keys, values)), strict=True)
    return torch.cat([(q @ k.mT).softmax(dim=3) @ v for q, k, v in parts])
