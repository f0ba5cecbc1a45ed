"""A random forest."""

from typing import Any

from pydantic import PositiveInt

from optscape.models.estimator import Estimator


class Forest(Estimator):
    trees: PositiveInt = 100
    #: Trees in each forest that the feature search tries. By default, `trees`.
    select_trees: PositiveInt | None = None

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.ensemble import RandomForestClassifier

        return RandomForestClassifier(self.trees, random_state=seed)

    def build_for_search(self, seed: int, rows: int) -> Any:
        return self.build(seed, rows).set_params(n_estimators=self.select_trees or self.trees)
