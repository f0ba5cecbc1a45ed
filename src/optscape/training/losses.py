"""Loss functions that torch does not provide."""

from torch import Tensor


def cost_sensitive(logits: Tensor, costs: Tensor, scaled: bool = False, entropy: float = 0.0) -> Tensor:
    """Return the cost-sensitive loss of Prager et al. (2022, equation 2), averaged over the rows.

    A row's loss is the sum over solvers of |label - probability| times cost. Solvers that tie for best count
    as one, so that any of them is a right label.

    Parameters
    ----------
    logits, costs : Tensor, shape (N, K)
        The network's output and the true cost, for each row and solver.
    scaled : bool
        Whether to divide each row's costs by its largest.
    entropy : float
        The weight of a reward for the entropy of the predicted probabilities.
    """
    costs = costs / costs.amax(dim=1, keepdim=True) if scaled else costs
    least, probabilities = costs.amin(dim=1, keepdim=True), logits.softmax(dim=1)
    # Probability on a worse solver is missing from the best one, so it incurs the costs of both.
    terms = probabilities * (costs + least) * (costs > least)
    if entropy:
        terms = terms + entropy * probabilities * logits.log_softmax(dim=1)
    return terms.sum(dim=1).mean()


def gamma_deviance(predicted: Tensor, logarithms: Tensor, unit: float = 1.0) -> Tensor:
    """Return half the mean gamma deviance, for predicted and true logarithms in multiples of `unit`.

    Its minimum is at the logarithm of the mean, whereas that of the squared error is at the mean of the
    logarithms. So a rare, huge cost counts in full, and small costs are still told apart.
    """
    shortfall = unit * (logarithms - predicted)
    return (shortfall.expm1() - shortfall).mean()
