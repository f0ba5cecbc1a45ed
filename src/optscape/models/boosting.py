"""Gradient-boosted trees."""

from typing import Any

from pydantic import PositiveFloat, PositiveInt

from optscape.models.estimator import Estimator


class Boosting(Estimator):
    """A classifier of the best option by scikit-learn's histogram gradient boosting.

    Parameters
    ----------
    rounds : int
        The number of boosting rounds.
    lr : float
        The learning rate.
    depth : int
        The largest depth of a tree.
    """

    rounds: PositiveInt = 100
    lr: PositiveFloat = 0.1
    depth: PositiveInt = 3

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.ensemble import HistGradientBoostingClassifier

        return HistGradientBoostingClassifier(
            max_iter=self.rounds,
            learning_rate=self.lr,
            max_depth=self.depth,
            l2_regularization=1.0,
            early_stopping=False,
            random_state=seed,
        )
