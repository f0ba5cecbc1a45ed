"""Losses that torch lacks."""

from torch import Tensor


def cost_sensitive(logits: Tensor, costs: Tensor) -> Tensor:
    """Equation 2 of Prager et al. (2022): the sum over solvers of |label - probability| times cost.

    Solvers that tie for best count as one, so that any of them is a right label.
    """
    least = costs.amin(dim=1, keepdim=True)
    # Probability on a worse solver pays that solver's cost, and again as what the best one lacks.
    return (logits.softmax(dim=1) * (costs + least) * (costs > least)).sum(dim=1).mean()
