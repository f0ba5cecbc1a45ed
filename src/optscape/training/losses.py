"""Losses that torch lacks."""

from torch import Tensor


def cost_sensitive(logits: Tensor, costs: Tensor, scaled: bool = False, entropy: float = 0.0) -> Tensor:
    """Equation 2 of Prager et al. (2022): the sum over solvers of |label - probability| times cost.

    Solvers that tie for best count as one, so that any of them is a right label.
    """
    costs = costs / costs.amax(dim=1, keepdim=True) if scaled else costs
    least, probabilities = costs.amin(dim=1, keepdim=True), logits.softmax(dim=1)
    # Probability on a worse solver pays that solver's cost, and again as what the best one lacks.
    terms = probabilities * (costs + least) * (costs > least)
    if entropy:
        terms = terms + entropy * probabilities * logits.log_softmax(dim=1)
    return terms.sum(dim=1).mean()
