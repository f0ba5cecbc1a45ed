"""Sequential floating forward selection of features (Pudil, Novovičová and Kittler, 1994)."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations

#: The indices of some features.
Subset = tuple[int, ...]

#: A subset of this size or smaller is never made smaller.
SMALLEST_REDUCED_SIZE = 2


def floating_forward_selection(cost: Callable[[Subset], float], n_features: int, max_size: int) -> Subset:
    """Search for the subset of features that costs least.

    Each step adds the feature that helps most. It then removes other features for as long as that gives
    the cheapest subset of its size so far.

    Parameters
    ----------
    cost : callable
        The cost of a sorted tuple of indices. It is called once for each subset that is tried.
    n_features : int
        The number of features to choose from.
    max_size : int
        The search ends when the subset has this many features, or all of them.

    Returns
    -------
    tuple of int
        The sorted indices of the cheapest subset found. Of equally cheap ones, it is the smallest.

    Examples
    --------
    >>> floating_forward_selection(lambda subset: abs(sum(subset) - 7), n_features=5, max_size=3)
    (3, 4)
    """
    cached_cost = cache(cost)

    def cost_of(subset: Iterable[int]) -> float:
        return cached_cost(tuple(sorted(subset)))

    def cheapest(required: set[int], optional: set[int], count: int) -> Subset:
        # Ties go to the first subset in the order of Python's sets, as they do in mlxtend.
        return min((tuple(set(some) | required) for some in combinations(optional, count)), key=cost_of)

    features = set(range(n_features))
    current: Subset = ()
    best_of_size: dict[int, Subset] = {}
    while len(current) < min(max_size, n_features):
        previous = set(current)
        current = cheapest(previous, features - previous, 1)
        if len(current) not in best_of_size or cost_of(current) < cost_of(best_of_size[len(current)]):
            current = best_of_size[len(current)] = tuple(sorted(current))
        added = set(current) - previous
        while len(current) > SMALLEST_REDUCED_SIZE:
            smaller = cheapest(added, set(current) - added, len(current) - 2)
            if cost_of(smaller) >= min(cost_of(current), cost_of(best_of_size[len(smaller)])):
                break
            current = best_of_size[len(smaller)] = tuple(sorted(smaller))
    return min(best_of_size.values(), key=cost_of)
