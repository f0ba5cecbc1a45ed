"""scikit-learn estimators as models."""

import sys
from abc import abstractmethod
from functools import cache, lru_cache, partial
from typing import Any
from zipfile import ZIP_DEFLATED

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries
from optscape.models.columns import VectorModel
from optscape.models.feature_selection import Subset, floating_forward_selection

_LARGE_FOREST_BYTES = 100_000_000


class Estimator(VectorModel):
    """The base class of models that are scikit-learn estimators. A subclass implements `build`.

    By default the estimator is a classifier of each row's best option, so it does not know what a wrong
    choice costs. Override `targets` and `decide` to learn something else.

    Parameters
    ----------
    select : int, optional
        Keep at most this many features. Sequential floating forward selection chooses those with the
        least cost on the validation rows. By default all features are kept.
    select_rows : int, optional
        Feature selection fits hundreds of estimators. Each gets at most this many training rows.

    Examples
    --------
    >>> class Logistic(Estimator):
    ...     c: float = 1.0
    ...
    ...     def build(self, seed, rows):
    ...         from sklearn.linear_model import LogisticRegression
    ...
    ...         return LogisticRegression(C=self.c)
    >>> Logistic(c=10, select=5).build(seed=0, rows=100).C
    10.0
    """

    select: PositiveInt | None = None
    select_rows: PositiveInt | None = None

    @abstractmethod
    def build(self, seed: int, rows: int) -> Any:
        """Create the unfitted estimator.

        Parameters
        ----------
        seed : int
            A 32-bit seed for the estimator's `random_state`.
        rows : int
            The number of training rows that it will be fitted on.

        Returns
        -------
        estimator
            An object with scikit-learn's `fit` and `predict`.
        """

    def build_for_search(self, seed: int, rows: int) -> Any:
        """Create the estimator that feature selection fits. It may be a cheaper one than `build` gives."""
        return self.build(seed, rows)

    def targets(self, costs: Costs) -> Any:
        """Return what the estimator learns to predict: by default, the best option of each row."""
        return costs.labels()

    def decide(self, estimator: Any, columns: Floats) -> Decision:
        """Turn the fitted estimator's predictions for the feature matrix `columns` into a decision."""
        if hasattr(estimator, "predict_proba"):
            return Decision.most_likely(estimator.predict_proba(columns), estimator.classes_)
        return Decision.of(estimator.predict(columns))

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        """Scale and select the features, fit the estimator, and return all three as arrays."""
        from sklearn.dummy import DummyClassifier

        seed %= 2**32
        state = self.fit_columns(train)
        columns, targets = self.columns(state, train), self.targets(train.costs)
        # Several classifiers refuse to learn a single class.
        constant = targets.ndim == 1 and np.ptp(targets) == 0
        state["selected"] = np.arange(columns.shape[1])
        if self.select and not constant:
            held_out = self.columns(state, validation)
            state["selected"] = self._select_features(columns, targets, held_out, validation.costs, seed)
        _load.cache_clear()  # The last fold's estimator may be large.
        estimator = DummyClassifier() if constant else self.build(seed, len(train))
        estimator.fit(columns[:, state["selected"]], targets)
        return state | _archives(estimator)

    def predict(self, state: State, queries: Queries) -> Decision:
        """Choose an option for each query with the estimator that `fit` stored in `state`."""
        packages = ("sklearn", *(module.partition(".")[0] for module in self.modules()))
        archives = tuple(
            state[key].tobytes() for key in sorted(state) if key.partition(".")[0] == "estimator"
        )
        estimator = _load(archives, packages)
        return self.decide(estimator, self.columns(state, queries)[:, state["selected"]])

    def _select_features(self, x: Floats, y: Any, x_validation: Floats, costs: Costs, seed: int) -> Ints:
        """Return the columns with which the estimator's choices cost least on the validation rows."""
        rows = np.random.default_rng(seed).permutation(len(x))[: self.select_rows]

        def validation_cost(subset: Subset) -> float:
            estimator = self.build_for_search(seed, len(rows))
            estimator.fit(x[rows].take(subset, axis=1), y[rows])
            return costs.mean(self.decide(estimator, x_validation.take(subset, axis=1)).options[:, 0])

        return np.array(floating_forward_selection(validation_cost, x.shape[1], self.select or 1))


def _archives(estimator: Any) -> State:
    """Return the estimator as a skops archive, and the trees of a large forest as one each.

    Loading an archive takes three times the memory of what it holds.
    """
    from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

    parts = {"estimator": estimator}
    trees = (
        estimator.estimators_ if type(estimator) in (RandomForestClassifier, RandomForestRegressor) else []
    )
    if sum(tree.tree_.value.nbytes for tree in trees) > _LARGE_FOREST_BYTES:
        parts |= {f"estimator.{number:06}": tree for number, tree in enumerate(trees)}
        estimator.estimators_ = []
    # A forest keeps a count of every class in every node, and nearly all are zero.
    dump = partial(import_skops().dumps, compression=ZIP_DEFLATED, compresslevel=1)
    return {name: np.frombuffer(dump(part), dtype=np.uint8) for name, part in parts.items()}


@lru_cache(maxsize=1)
def _load(archives: tuple[bytes, ...], packages: tuple[str, ...]) -> Any:
    """Restore the estimator from its `_archives`."""
    _load.cache_clear()  # This frees the one before it first.
    estimator, *trees = (_load_archive(archive, packages) for archive in archives)
    if trees:
        estimator.estimators_ = trees
    return estimator


def _load_archive(stored: bytes, packages: tuple[str, ...]) -> Any:
    """Load a skops archive. Types from outside `packages` are refused, since loading them could run code."""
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
    """Import and return `skops.io` without importing torch or Dask.

    To list the estimators, skops imports every package of scikit-learn that it can. Two of those hold
    no estimator but import torch and Dask, which takes longer than most fits.
    """
    modules: dict[str, Any] = sys.modules
    adapters = {f"sklearn.externals.array_api_compat.{name}" for name in ("torch", "dask")} - modules.keys()
    modules |= dict.fromkeys(adapters)
    try:
        import skops.io
    finally:
        for adapter in adapters:
            del modules[adapter]
    return skops.io
