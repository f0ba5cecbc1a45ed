"""Fits a model to some folds."""

import h5py
import numpy as np

from optscape.core.arrays import Array, State
from optscape.core.examples import Examples, Inputs, Queries, Subset
from optscape.core.model import Model
from optscape.core.representation import LearnedRepresentation
from optscape.core.table import Table
from optscape.pipeline import store
from optscape.pipeline.job import Artefacts
from optscape.pipeline.stages.per_fold import PerFold, load_fold

# Enough to show how well a model fits its training rows.
_ROWS_TO_SCORE = 20_000


class Fit(PerFold):
    rule = "fit"

    model: Model

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        table = store.load_table(inputs["performance"][0])
        for fold in self.each_fold(inputs["rows"], table):
            parts = {"train": fold.train, "validation": fold.validation}
            if isinstance(self.representation, LearnedRepresentation):
                learned = load_fold(inputs["learn"], fold.key)
                parts = {
                    name: (rows, self.representation.encode(learned, x)) for name, (rows, x) in parts.items()
                }
            examples = {
                name: Examples(x, rows["dimension"], table.costs_of(rows))
                for name, (rows, x) in parts.items()
            }
            state = self.model.fit(examples["train"], examples["validation"], fold.seed)
            store.put(output.create_group(f"{fold.key}/state"), state)
            for name, (rows, x) in parts.items() if self.representation else ():
                store.put(output.create_group(f"{fold.key}/{name}"), self._scores(state, rows, x, table))

    def _scores(self, state: State, rows: Array, inputs: Inputs, table: Table) -> dict[str, float]:
        some = np.arange(0, len(rows), -(-len(rows) // _ROWS_TO_SCORE))
        decision = self.model.predict(state, Queries(Subset(inputs, some), rows["dimension"][some]))
        outcomes = table.score(decision, rows[some]) | {"count": np.ones(len(some))}
        return {
            name: float(metric.average(*metric.terms(outcomes))) for name, metric in table.metrics.items()
        }
