"""k-nearest neighbours."""

from typing import Any

from pydantic import PositiveInt

from optscape.models.estimator import Estimator


class Knn(Estimator):
    """A classifier of the best option by a vote among the nearest training rows.

    Parameters
    ----------
    neighbours : int
        The number of rows that vote.
    """

    neighbours: PositiveInt = 5

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.neighbors import KNeighborsClassifier

        return KNeighborsClassifier(min(self.neighbours, rows), algorithm="brute")
