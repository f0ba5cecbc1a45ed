"""A support vector machine with a Gaussian kernel."""

from typing import Any

from pydantic import PositiveFloat

from optscape.models.estimator import Estimator


class Svm(Estimator):
    c: PositiveFloat = 1.0

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.svm import SVC

        return SVC(C=self.c)
