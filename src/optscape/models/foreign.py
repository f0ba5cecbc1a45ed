"""Models that wrap any scikit-learn estimator, named in a YAML file."""

from typing import Any

from optscape.core.foreign import Foreign
from optscape.models.estimator import Estimator
from optscape.models.regression import CostRegressor


class ForeignClassifier(Foreign, Estimator):
    """A classifier of the best option, where `call` names an estimator's class or a factory function.

    Every `random_state` that the settings leave unset gets the fold's seed.

    Parameters
    ----------
    trusted : tuple of str
        Packages besides scikit-learn whose classes may be loaded with the fitted estimator.
    """

    trusted: tuple[str, ...] = ()

    def build(self, seed: int, rows: int) -> Any:
        estimator = self.bound()()
        settings = estimator.get_params()
        unset = [key for key in settings if key.endswith("random_state") and settings[key] is None]
        return estimator.set_params(**dict.fromkeys(unset, seed))

    def modules(self) -> tuple[str, ...]:
        # scikit-learn is a dependency of every estimator, so it need not be listed.
        names = (*super().modules(), *self.trusted)
        return tuple(name for name in names if name.partition(".")[0] != "sklearn")


class ForeignRegressor(ForeignClassifier, CostRegressor):
    """A `CostRegressor` with one copy of the named regressor per option."""

    def build(self, seed: int, rows: int) -> Any:
        from sklearn.multioutput import MultiOutputRegressor

        return MultiOutputRegressor(super().build(seed, rows))
