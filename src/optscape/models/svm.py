"""A support vector machine."""

from typing import Any

from pydantic import PositiveFloat

from optscape.models.estimator import Estimator


class Svm(Estimator):
    """A classifier of the best option by a support vector machine with a Gaussian kernel.

    Parameters
    ----------
    c : float
        scikit-learn's `C`. A larger value regularises less.
    """

    c: PositiveFloat = 1.0

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.svm import SVC

        return SVC(C=self.c)
