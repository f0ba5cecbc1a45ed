"""A vote among the nearest training rows."""

from typing import Any

from pydantic import PositiveInt

from optscape.models.estimator import Estimator


class Knn(Estimator):
    neighbours: PositiveInt = 5

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.neighbors import KNeighborsClassifier

        return KNeighborsClassifier(min(self.neighbours, rows), algorithm="brute")
