"""Tuning scikit-learn models: the error on held-out rows, at a few milliseconds an evaluation.

The data sets come with scikit-learn, or from its generators. No data set is in both halves of the split.
"""

import warnings
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.problem import Problem
from optscape.core.seeds import stream
from optscape.core.space import Choice, Integer, Real, Space
from optscape.problems.fixed import FixedDimensions

TRAINING_ROWS = 160
HELD_OUT_ROWS = 400


class Model(NamedTuple):
    """An estimator, by its module and its name without "Classifier" or "Regressor", and what is tuned."""

    module: str
    name: str
    variables: dict[str, Any]
    fixed: dict[str, Any] = {}  # noqa: RUF012


SHAPE = {
    "max_depth": Integer(1, 16),
    "min_samples_leaf": Integer(1, 40, log=True),
    "max_features": Real(0.1, 1),
}
PRUNING = {"min_samples_split": Integer(2, 60), "ccp_alpha": Real(1e-5, 0.1, log=True)}
SPLITTER = {"splitter": Choice(["best", "random"])}
KERNELS = {"gamma": Real(1e-4, 1, log=True), "degree": Integer(1, 4), "coef0": Real(0, 2)}
SEEDED = {"random_state": 0}
MODELS = {
    "tree": Model("tree", "DecisionTree", SHAPE | PRUNING | SPLITTER, SEEDED),
    "forest": Model(
        "ensemble", "ExtraTrees", SHAPE | {"bootstrap": Choice([False, True])}, SEEDED | {"n_estimators": 4}
    ),
    "boosting": Model(
        "ensemble",
        "GradientBoosting",
        SHAPE
        | {
            "learning_rate": Real(0.01, 1, log=True),
            "n_estimators": Integer(1, 10),
            "subsample": Real(0.3, 1),
        },
        SEEDED,
    ),
    "neighbours": Model(
        "neighbors",
        "KNeighbors",
        {
            "n_neighbors": Integer(1, 80, log=True),
            "weights": Choice(["uniform", "distance"]),
            "metric": Choice(["cosine", "manhattan", "chebyshev", "euclidean", "canberra"]),
        },
        {"algorithm": "brute"},
    ),
    "svm": Model(
        "svm",
        "SV",
        KERNELS | {"C": Real(0.01, 1000, log=True), "kernel": Choice(["poly", "sigmoid", "rbf", "linear"])},
        {"max_iter": 500},
    ),
    "sgd": Model(
        "linear_model",
        "SGD",
        {
            "alpha": Real(1e-6, 1, log=True),
            "eta0": Real(1e-4, 0.1, log=True),
            "l1_ratio": Real(0, 1),
            "max_iter": Integer(1, 20),
            "learning_rate": Choice(["constant", "invscaling", "adaptive"]),
            "penalty": Choice(["l2", None, "l1", "elasticnet"]),
            "average": Choice([False, True]),
        },
        SEEDED,
    ),
}
#: Each task is a model on a data set.
DEVELOPMENT = (
    *("tree_cancer", "tree_friedman1", "forest_cancer", "boosting_friedman1"),
    *("neighbours_friedman1", "svm_friedman1", "sgd_cancer"),
)
TEST = (
    *("tree_diabetes", "tree_digits", "forest_digits", "boosting_diabetes"),
    *("neighbours_digits", "svm_diabetes", "svm_friedman3", "sgd_diabetes"),
)
TASKS = DEVELOPMENT + TEST


@cache
def data_set(name: str) -> tuple[Floats, Floats, bool]:
    """Shuffled, standardised rows, their targets, and whether those are classes."""
    from sklearn import datasets
    from sklearn.preprocessing import scale

    loaders: dict[str, Callable[[], Any]] = {
        "cancer": lambda: datasets.load_breast_cancer(return_X_y=True),
        "digits": lambda: datasets.load_digits(return_X_y=True),
        "diabetes": lambda: datasets.load_diabetes(return_X_y=True),
        "friedman1": lambda: datasets.make_friedman1(600, noise=1, random_state=0),
        "friedman3": lambda: datasets.make_friedman3(600, noise=0.1, random_state=0),
    }
    x, y = loaders[name]()
    rows, classes = stream(0, name).permutation(len(x))[: TRAINING_ROWS + HELD_OUT_ROWS], y.dtype.kind == "i"
    return scale(x)[rows], y[rows] if classes else scale(y)[rows], classes


class Task(Problem):
    """The squared error of a model's predictions. For classes it is that of the probabilities, if any."""

    def __init__(self, name: str) -> None:
        model, self._data = name.split("_")
        self._model = MODELS[model]
        self.space = Space(self._model.variables)
        self.bounds = self.space.bounds

    def evaluate(self, x: Floats) -> Floats:
        import sklearn

        with warnings.catch_warnings(action="ignore"), sklearn.config_context(skip_parameter_validation=True):
            return np.array([self._error(self.space.argument(point)) for point in x])

    def _error(self, settings: dict[str, Any]) -> float:
        (x, y, classes), (module, name, _, fixed) = data_set(self._data), self._model
        kind = "Classifier" if classes else "Regressor"
        estimator = getattr(import_module(f"sklearn.{module}"), name + (kind[0] if name == "SV" else kind))
        fitted = estimator(**settings, **fixed).fit(x[:TRAINING_ROWS], y[:TRAINING_ROWS])
        x, y = x[TRAINING_ROWS:], y[TRAINING_ROWS:]
        if hasattr(fitted, "predict_proba"):
            return ((fitted.predict_proba(x) - (y[:, None] == fitted.classes_)) ** 2).sum(axis=1).mean()
        return np.mean(fitted.predict(x) != y if classes else (fitted.predict(x) - y) ** 2)


class Tuning(FixedDimensions):
    """Functions 1 to 7 are for development, and 8 to 15 for the test."""

    names = TASKS
    sizes = {k: len(MODELS[name.split("_")[0]].variables) for k, name in enumerate(TASKS, start=1)}  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return Task(self.names[function - 1])
