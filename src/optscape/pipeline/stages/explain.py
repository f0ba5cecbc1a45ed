"""What a score job measures to explain a method that reads features. No score depends on it."""

from collections.abc import Callable
from math import ceil

import numpy as np

from optscape.core.arrays import Array, Floats, State
from optscape.core.decision import Decision
from optscape.core.examples import Examples, Inputs, Queries
from optscape.core.representation import LearnedRepresentation
from optscape.core.seeds import stream
from optscape.core.split import Fold
from optscape.core.table import Table
from optscape.evaluation.folding import Folding, RowChoice
from optscape.pipeline.stages.per_fold import under
from optscape.pipeline.store.pool import Pool

# Importance costs a prediction for each feature of each of about this many test rows, over all folds.
_IMPORTANCE_ROWS = 500
_MOST_FEATURES = 500
# The instance space is stored for this many folds, with at most so many rows of each part.
_SPACE_FOLDS = 4
_SPACE_ROWS = 500

#: A pool, and the mark of those of its rows that count.
Source = tuple[Pool, float | None]


def can_explain(pool: Pool) -> bool:
    """Whether the rows are vectors of features, which mean the same in every fold and are not too many."""
    kind = pool.representation
    if not kind or kind.gives != "vector" or kind.merges_instances or isinstance(kind, LearnedRepresentation):
        return False
    return len(pool.shape) == 1 and pool.shape[0] <= _MOST_FEATURES


class Explainer:
    """Explains the folds of one model. `tested` and `trained` say where its rows come from."""

    def __init__(self, folding: Folding, folds: list[Fold], tested: Source, trained: Source) -> None:
        self._folding, self._trained = folding, trained
        cases = np.concatenate([fold.test for fold in folds])
        _, self._donors = _sample(tested, cases, _IMPORTANCE_ROWS, stream(folding.seed, "donors"))
        names, numbers = tested[0].files[0].columns, range(1, self._donors.shape[1] + 1)
        self._names = np.array(names if len(names) == len(numbers) else [f"v{n}" for n in numbers])
        self._rows_per_case = _IMPORTANCE_ROWS / len(folding.scopes()) / len(cases)
        self._shown = {fold.name for fold in folds[:: ceil(len(folds) / _SPACE_FOLDS)]}

    def importance(
        self, fold: Fold, rows: Array, values: Inputs, table: Table, predict: Callable[[Queries], Decision]
    ) -> State:
        """Return the functions of some of the fold's test rows, and each feature's effect on their cost."""
        from optscape.evaluation.importance import cost_increases

        rng = stream(self._folding.seed, "importance", fold.name)
        some = np.sort(rng.permutation(len(rows))[: ceil(self._rows_per_case * len(fold.test))])
        examples = Examples(values[some], rows["dimension"][some], table.costs_of(rows[some]))
        increases = cost_increases(predict, examples, self._donors, rng)
        return {"function": rows["function"][some], "features": self._names, "increases": increases}

    def space(self, fold: Fold, fitted: Fold, rows: Array, values: Inputs) -> State:
        """Return the places of some training and test rows in the instance space, if the fold is shown."""
        from optscape.evaluation.instance_space import Projection

        if fold.name not in self._shown:
            return {}
        rng = stream(self._folding.seed, "instance space", fold.name)
        known, train = _sample(self._trained, self._folding.for_fitting(fitted).train, _SPACE_ROWS, rng)
        test = values[some := np.sort(rng.permutation(len(rows))[:_SPACE_ROWS])]
        projection = Projection.fit(train)
        x, y = projection(np.concatenate([train, test])).T
        ids = {n: np.concatenate([known[n], rows[n][some]]) for n in ("function", "dimension", "instance")}
        part = np.repeat(["train", "test"], [len(train), len(test)])
        return under("points", {"part": part, **ids, "x": x, "y": y}) | {"explained": projection.explained}


def _sample(source: Source, cases: Array, most: int, rng: np.random.Generator) -> tuple[Array, Floats]:
    pool, mark = source
    rows, inputs = pool.draw(cases, RowChoice(mark=mark, rows=most), rng)
    return rows, inputs[np.arange(len(rows))]
