"""Fits a model to some folds."""

import numpy as np

from optscape.core.arrays import Array, State
from optscape.core.examples import Examples, Inputs, Queries, Subset
from optscape.core.model import Model
from optscape.core.representation import LearnedRepresentation
from optscape.core.table import Table
from optscape.models import hedging
from optscape.pipeline.stages.per_fold import FoldRows, PerFold, load_fold, under
from optscape.pipeline.store.job import Artefacts

# Enough to show how well a model fits its training rows.
_ROWS_TO_SCORE = 20_000


class Fit(PerFold):
    """Stores each fold's fitted model, with its scores on the training and validation rows."""

    rule = "fit"

    model: Model

    def trains(self) -> Model:
        return self.model

    def fit(self, fold: FoldRows, inputs: Artefacts) -> State:
        parts = {"train": fold.train, "validation": fold.validation}
        if isinstance(encoder := self.representation, LearnedRepresentation):
            learned = load_fold(inputs["learn"], fold.key)
            parts = {name: (rows, encoder.encode(learned, x)) for name, (rows, x) in parts.items()}
        tables = dict(zip(parts, fold.tables, strict=True))
        train, held = (
            Examples(x, rows["dimension"], tables[name].costs_of(rows)) for name, (rows, x) in parts.items()
        )
        state = hedging.fit(self.model, train, held, fold.seed)
        arrays = under("state", state)
        if self.representation:
            unseen = hedging.for_validation(self.model, state, train, held, fold.seed)
            for name, scored in (("train", state), ("validation", unseen)):
                arrays |= under(name, self._scores(scored, *parts[name], tables[name]))
        return arrays

    def _scores(self, state: State, rows: Array, inputs: Inputs, table: Table) -> dict[str, float]:
        some = np.arange(0, len(rows), -(-len(rows) // _ROWS_TO_SCORE))
        decision = hedging.predict(self.model, state, Queries(Subset(inputs, some), rows["dimension"][some]))
        outcomes = table.score(decision, decision.charged(rows[some])) | {"count": np.ones(len(some))}
        return {name: float(each.average(*each.terms(outcomes))) for name, each in table.metrics.items()}
