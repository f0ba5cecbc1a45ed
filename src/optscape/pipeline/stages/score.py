"""Decides on the test rows of every fold, and scores the decisions."""

from collections.abc import Iterator
from typing import NamedTuple

import h5py
import numpy as np

from optscape.core.arrays import Array, Floats, State
from optscape.core.decision import WITHIN, Decision
from optscape.core.examples import Examples, Inputs, Queries
from optscape.core.model import Model
from optscape.core.problem import Suite
from optscape.core.representation import LearnedRepresentation, Representation
from optscape.core.seeds import stream
from optscape.core.table import Table
from optscape.models import hedging
from optscape.pipeline import store
from optscape.pipeline.planning.folding import Folding, TestRows
from optscape.pipeline.stages.per_fold import fold_key, load_fold, scorable
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.pipeline.store.pool import Pool

# The numbers of blocks after which to see how a sequential model would have done.
_CAPS = (1, 2, 3, 4, 6, 10, 18, 34)


class Tested(NamedTuple):
    """One fold of one model."""

    summary: dict[str, object]
    rows: Array
    decision: Decision
    columns: State
    #: From a model that stops early: each row's relERT under several caps on its evaluations.
    capped: State
    #: From a learned representation: each row's squared error.
    errors: Floats | None
    pictures: State
    #: Of a network: each epoch's training and validation loss.
    history: Floats


class Score(Stage):
    rule = "score"

    suite: Suite
    representation: Representation | None
    model: Model
    folding: Folding
    choice: TestRows

    @property
    def seed(self) -> int:
        return self.folding.seed

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        import pandas as pd

        from optscape.evaluation.scoring import distinct_outcomes, score_errors, score_groups

        table = store.load_table(inputs["performance"][0])
        folds = [fold for scope in self.folding.scopes() for fold in self._test(scope, inputs, table)]
        rows = np.concatenate([fold.rows for fold in folds])
        columns = _joined([fold.columns for fold in folds])
        scores = score_groups(distinct_outcomes(rows, columns), table.metrics, self.suite.group)
        if folds[0].errors is not None:
            errors = np.concatenate([fold.errors for fold in folds if fold.errors is not None])
            scores = pd.concat([scores, score_errors(rows, errors, self.suite.group)])
        pictures = {name: picture for fold in folds for name, picture in fold.pictures.items()}
        output.create_group("pictures")
        store.put(output, pictures | {"history": folds[0].history})
        fold_of_row = np.repeat(np.arange(len(folds)), [len(fold.rows) for fold in folds])
        store.put(output, {"rows": rows, "fold": fold_of_row})
        store.put(
            output.create_group("decision"), Decision.joined([fold.decision for fold in folds]).arrays()
        )
        store.put(output.create_group("outcomes"), columns | _joined([fold.capped for fold in folds]))
        store.put(
            output.create_group("scores"), {str(name): column.to_numpy() for name, column in scores.items()}
        )
        store.put(
            output.create_group("folds"), {key: [f.summary[key] for f in folds] for key in folds[0].summary}
        )

    def _test(self, dimension: int | None, inputs: Artefacts, table: Table) -> Iterator[Tested]:
        pool = Pool(inputs[rows_role(dimension)], self.representation, self.folding.merged)
        pictured: set[int] = set()
        for fold, number in zip(
            self.folding.folds(dimension), self.folding.fitted_as(dimension), strict=True
        ):
            key = fold_key(dimension, number)
            cases = (
                np.concatenate([fold.train, fold.validation, fold.test]) if self.choice.seen else fold.test
            )
            if not len(cases := scorable(cases, table)):
                continue
            rows, values = pool.draw(cases, self.choice, stream(self.seed, "test rows", key))
            learned, errors = {}, None
            if isinstance(self.representation, LearnedRepresentation):
                learned = load_fold(inputs["learn"], key)
            dimensions = set(np.unique(rows["dimension"]).tolist()) - pictured
            pictures = self._pictures(dimensions, rows, values, learned)
            pictured |= dimensions
            if isinstance(self.representation, LearnedRepresentation):
                errors = self.representation.squared_errors(learned, values)
                values = self.representation.encode(learned, values)
            queries = Queries(values, rows["dimension"])
            if self.model.sees_test_costs:
                queries = Examples(values, rows["dimension"], table.costs_of(rows))
            state = load_fold(inputs["fit"], key)
            decision = hedging.predict(self.model, state, queries)
            capped = self._capped(state, queries, rows, table) if decision.stop is not None else {}
            rows = decision.charged(rows)
            summary: dict[str, object] = {"name": fold.name, "dimension": dimension or 0}
            for part in ("train", "validation") if self.representation else ():
                summary |= {
                    f"{part}_{name}": value for name, value in load_fold(inputs["fit"], key, part).items()
                }
            history = state.get("history", np.empty((0, 2)))
            yield Tested(
                summary, rows, decision, table.score(decision, rows), capped, errors, pictures, history
            )

    def _capped(self, state: State, queries: Queries, rows: Array, table: Table) -> State:
        blocks, capped = queries.inputs[np.arange(len(queries))], {}
        for count in (count for count in _CAPS if count < blocks.shape[1]):
            decision = self.model.predict(state, Queries(blocks[:, :count], queries.dimensions))
            relert = table.score(decision, decision.charged(rows))["relert"]
            capped[f"{WITHIN}{blocks[0, count - 1, 0]:.0f}"] = relert
        return capped

    def _pictures(self, dimensions: set[int], rows: Array, values: Inputs, learned: State) -> State:
        """What the model sees of one row in each of these dimensions, by its path in the artefact."""
        pictures: State = {}
        for dimension in sorted(dimensions) if self.representation else ():
            own = np.flatnonzero(rows["dimension"] == dimension)
            row, parts = values[own[[len(own) // 3]]], {}
            if isinstance(self.representation, LearnedRepresentation):
                code, back = (
                    self.representation.encode(learned, row),
                    self.representation.decode(learned, row),
                )
                parts = {"input": row[0], "code": code[0], "reconstruction": back[0]}
            elif self.representation and (picture := self.representation.picture(row[0])) is not None:
                parts = {"input": picture}
            pictures |= {f"pictures/{dimension}/{name}": part for name, part in parts.items()}
        return pictures


def _joined(parts: list[State]) -> State:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def rows_role(dimension: int | None) -> str:
    return "rows" if dimension is None else f"rows-d{dimension}"
