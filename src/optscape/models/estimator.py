"""scikit-learn estimators as models."""

import sys
import warnings
from abc import abstractmethod
from functools import cache, lru_cache
from typing import Any

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries
from optscape.models.columns import VectorModel


class Estimator(VectorModel):
    """By default a classifier of the best option, which is blind to what a wrong choice costs."""

    #: Keep at most this many features, found by a forward-backward search for the least validation cost.
    select: PositiveInt | None = None
    #: The search fits hundreds of models. It gives each at most this many training rows.
    select_rows: PositiveInt | None = None

    @abstractmethod
    def build(self, seed: int, rows: int) -> Any:
        """The unfitted estimator, for so many training rows."""

    def build_for_search(self, seed: int, rows: int) -> Any:
        return self.build(seed, rows)

    def targets(self, costs: Costs) -> Any:
        return costs.labels()

    def decide(self, estimator: Any, columns: Floats) -> Decision:
        if hasattr(estimator, "predict_proba"):
            return Decision.most_likely(estimator.predict_proba(columns), estimator.classes_)
        return Decision.of(estimator.predict(columns))

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        from sklearn.dummy import DummyClassifier

        seed %= 2**32
        state = self.fit_columns(train)
        columns, targets = self.columns(state, train), self.targets(train.costs)
        # Several classifiers refuse to learn a single class.
        constant = targets.ndim == 1 and np.ptp(targets) == 0
        state["selected"] = np.arange(columns.shape[1])
        if self.select and not constant:
            held_out = self.columns(state, validation)
            state["selected"] = self._search(columns, targets, held_out, validation.costs, seed)
        estimator = DummyClassifier() if constant else self.build(seed, len(train))
        estimator.fit(columns[:, state["selected"]], targets)
        return state | {"estimator": np.frombuffer(import_skops().dumps(estimator), dtype=np.uint8)}

    def predict(self, state: State, queries: Queries) -> Decision:
        packages = ("sklearn", *(module.partition(".")[0] for module in self.modules()))
        estimator = _load(state["estimator"].tobytes(), packages)
        return self.decide(estimator, self.columns(state, queries)[:, state["selected"]])

    def _search(self, columns: Floats, targets: Any, held_out: Floats, costs: Costs, seed: int) -> Ints:
        from mlxtend.feature_selection import SequentialFeatureSelector

        rows = np.random.default_rng(seed).permutation(len(columns))[: self.select_rows]
        search = SequentialFeatureSelector(
            self.build_for_search(seed, len(rows)),
            k_features=(1, min(self.select or 1, columns.shape[1])),
            floating=True,
            scoring=lambda fitted, x, _: -costs.mean(self.decide(fitted, x).options[:, 0]),
            cv=[(np.arange(len(rows)), len(rows) + np.arange(len(held_out)))],
        )
        with warnings.catch_warnings():
            # It takes the deviation of its one validation score.
            warnings.simplefilter("ignore", RuntimeWarning)
            search.fit(
                np.concatenate([columns[rows], held_out]),
                np.concatenate([targets[rows], self.targets(costs)]),
            )
        return np.array(search.k_feature_idx_)


@lru_cache(maxsize=1)
def _load(stored: bytes, packages: tuple[str, ...]) -> Any:
    """A type from any other package could run code when it is loaded."""
    types = import_skops().get_untrusted_types(data=stored)
    if strange := [
        name for name in types if name.partition(".")[0] not in packages and name != "numpy.dtype"
    ]:
        raise InputError(
            f"the fitted estimator holds {', '.join(strange)}: list the package in model.trusted"
        )
    return import_skops().loads(stored, trusted=types)


@cache
def import_skops() -> Any:
    """To list the estimators, skops imports every package of scikit-learn that it can. One of those holds
    no estimator but imports torch, which costs more than most fits."""
    modules: dict[str, Any] = sys.modules
    adapter = "sklearn.externals.array_api_compat.torch"
    modules.setdefault(adapter, None)
    try:
        import skops.io
    finally:
        if modules[adapter] is None:
            del modules[adapter]
    return skops.io
