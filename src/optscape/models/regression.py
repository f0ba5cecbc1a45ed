"""Selection by regression on each solver's cost."""

from typing import Any

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.core.decision import Decision
from optscape.core.examples import Costs
from optscape.models.estimator import Estimator

# A tree does not split a node whose variance is below 2e-16, so smaller targets than this are scaled up.
_LEAST_SCALE = 1e-5


class CostRegressor(Estimator):
    """The base class of models that predict each option's cost, and choose the cheapest.

    Parameters
    ----------
    log_costs : bool
        Whether to predict log(1 + cost), so that the penalty does not dominate the fit.
    """

    log_costs: bool = True

    def targets(self, costs: Costs) -> Any:
        targets = np.log1p(costs.per_row) if self.log_costs else costs.per_row
        return targets / largest if 0 < (largest := targets.max()) < _LEAST_SCALE else targets

    def decide(self, estimator: Any, columns: Floats) -> Decision:
        return Decision.of(estimator.predict(columns).argmin(axis=1))


class Regression(CostRegressor):
    """A `CostRegressor` with one random forest per option.

    Parameters
    ----------
    trees : int
        The number of trees in each forest.
    """

    trees: PositiveInt = 50

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.ensemble import RandomForestRegressor
        from sklearn.multioutput import MultiOutputRegressor

        forest = RandomForestRegressor(self.trees, max_features="sqrt", min_samples_leaf=3, random_state=seed)
        return MultiOutputRegressor(forest)


class JointRegression(Regression):
    """A `CostRegressor` with one random forest for all options, which is far quicker if they are many."""

    def build(self, seed: int, rows: int) -> Any:
        return super().build(seed, rows).estimator
