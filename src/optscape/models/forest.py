"""A random forest."""

from typing import Any

from pydantic import PositiveInt

from optscape.models.estimator import Estimator


class Forest(Estimator):
    """A random forest that classifies the best option.

    Parameters
    ----------
    trees : int
        The number of trees.
    select_trees : int, optional
        The number of trees in each forest that feature selection tries. The default is `trees`.
    """

    trees: PositiveInt = 100
    select_trees: PositiveInt | None = None

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.ensemble import RandomForestClassifier

        return RandomForestClassifier(self.trees, random_state=seed)

    def build_for_search(self, seed: int, rows: int) -> Any:
        return self.build(seed, rows).set_params(n_estimators=self.select_trees or self.trees)
