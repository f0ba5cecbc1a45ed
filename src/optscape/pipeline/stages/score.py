"""Decides on the test rows of every fold, and scores the decisions."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import h5py
import numpy as np

from optscape.core.arrays import Array, Floats, State, concatenated
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Examples, Queries
from optscape.core.model import Model
from optscape.core.problem import Suite
from optscape.core.representation import LearnedRepresentation
from optscape.core.seeds import stream
from optscape.core.table import Table
from optscape.evaluation.early_stopping import capped_costs
from optscape.evaluation.folding import TestRows
from optscape.evaluation.held_out import scorable, tables_of
from optscape.models import hedging
from optscape.pipeline import store
from optscape.pipeline.stages.explain import Explainer, can_explain
from optscape.pipeline.stages.per_fold import OnFolds, fold_key, load_fold
from optscape.pipeline.store.job import Artefacts
from optscape.pipeline.store.pool import Pool


class TestedFold(NamedTuple):
    """What one model decided on the test rows of one fold."""

    summary: dict[str, object]
    rows: Array
    decision: Decision
    outcomes: State
    #: From a model that stops early: each row's relERT under several caps on its evaluations, and the
    #: cost of its leading solver.
    capped: State
    #: From a learned representation: each row's squared error.
    errors: Floats | None
    #: From a network: each epoch's training and validation loss.
    history: Floats
    #: From a method that reads features: their names, their importance, and the instance space.
    explanation: State


class Score(OnFolds):
    """Stores one experiment's decisions on its test rows, their outcomes and their scores."""

    rule = "score"

    suite: Suite
    model: Model
    choice: TestRows
    #: The mark of the rows that the model was fitted on.
    train_mark: float | None = None

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        import pandas as pd

        from optscape.evaluation.scoring import distinct_outcomes, score_errors, score_groups

        table, pictures = store.load_table(inputs["performance"][0]), dict[str, State]()
        models = (self._test(scope, inputs, table, pictures) for scope in self.folding.scopes())
        if not (folds := list(chain(*models))):
            raise InputError("no test row can be scored on the held-out runs: raise the budget or the runs")
        summaries, rows, decisions, outcomes, capped, errors, histories, explained = zip(*folds, strict=True)
        tested, columns = np.concatenate(rows), concatenated(outcomes)
        scores = score_groups(distinct_outcomes(tested, columns), table.metrics, self.suite.group)
        if isinstance(self.representation, LearnedRepresentation):
            scores = pd.concat([scores, score_errors(tested, np.concatenate(errors), self.suite.group)])
        stored = {
            "rows": tested,
            "fold": np.repeat(np.arange(len(rows)), list(map(len, rows))),
            "folds": {key: [summary[key] for summary in summaries] for key in summaries[0]},
            "decision": Decision.joined(decisions).arrays(),
            "outcomes": columns | concatenated(capped),
            "scores": {name: column.to_numpy() for name, column in scores.items()},
            "pictures": {dimension: parts for dimension, parts in pictures.items() if parts},
            "history": np.mean([own[: min(map(len, histories))] for own in histories], axis=0),
            "explanations": {str(fold): parts for fold, parts in enumerate(explained) if parts},
        }
        store.put(output, stored)

    def _test(
        self, dimension: int | None, inputs: Artefacts, whole: Table, pictures: dict[str, State]
    ) -> Iterator[TestedFold]:
        """Test one model on each of its folds, and add a picture for each dimension that has none."""
        folding, encoder = self.folding, self.representation
        pool = Pool(inputs[rows_role(dimension)], self.representation, folding.merged)
        # The runs are divided as for the fit, whose split may test other cases than this one.
        fitted = folding.replace(split=folding.split.for_fitting()).folds(dimension)
        folds, explainer = folding.folds(dimension), None
        if can_explain(pool) and not self.choice.seen:
            trained = Pool(inputs[fitted_role(dimension)], self.representation)
            explainer = Explainer(folding, folds, (pool, self.choice.mark), (trained, self.train_mark))
        for fold, number in zip(folds, folding.fitted_as(dimension), strict=True):
            cases = (
                np.concatenate([fold.train, fold.validation, fold.test]) if self.choice.seen else fold.test
            )
            table = whole if self.choice.seen else tables_of(whole, fitted[number], number).test
            if not len(cases := scorable(cases, table)):
                continue
            key, errors = fold_key(dimension, number), None
            rows, values = pool.draw(cases, self.choice, stream(self.seed, "test rows", key))
            learned = load_fold(inputs["learn"], key) if inputs["learn"] else {}
            for new in (d for d in np.unique(rows["dimension"]) if str(d) not in pictures):
                own = np.flatnonzero(rows["dimension"] == new)
                pictures[str(new)] = self._picture(values[own[[len(own) // 3]]], learned)
            if isinstance(encoder, LearnedRepresentation):
                errors, values = encoder.squared_errors(learned, values), encoder.encode(learned, values)
            queries = Queries(values, rows["dimension"])
            if self.model.sees_test_costs:
                queries = Examples(values, rows["dimension"], table.costs_of(rows))
            state = load_fold(inputs["fit"], key)
            decision = hedging.predict(self.model, state, queries)
            capped = capped_costs(self.model, state, queries, decision, rows, table)
            summary: dict[str, object] = {"name": fold.name, "dimension": dimension or 0}
            for part in ("train", "validation") if self.representation else ():
                summary |= {f"{part}_{name}": v for name, v in load_fold(inputs["fit"], key, part).items()}
            explanation: State = {}
            if explainer:
                predict = partial(hedging.predict, self.model, state)
                explanation |= explainer.importance(fold, rows, values, table, predict)
                explanation |= explainer.space(fold, fitted[number], rows, values)
            rows, history = decision.charged(rows), state.get("history", np.empty((0, 2)))
            outcomes = table.score(decision, rows)
            yield TestedFold(summary, rows, decision, outcomes, capped, errors, history, explanation)

    def _picture(self, row: Floats, learned: State) -> State:
        """What the model sees of one row, for the report."""
        if isinstance(encoder := self.representation, LearnedRepresentation):
            code, reconstruction = encoder.encode(learned, row), encoder.decode(learned, row)
            return {"input": row[0], "code": code[0], "reconstruction": reconstruction[0]}
        picture = self.representation.picture(row[0]) if self.representation else None
        return {} if picture is None else {"input": picture}


def rows_role(dimension: int | None) -> str:
    """Return the role under which a score job gets the test rows of one model."""
    return "rows" if dimension is None else f"rows-d{dimension}"


def fitted_role(dimension: int | None) -> str:
    """Return the role under which a score job gets the rows that one model was fitted on."""
    return f"fitted-{rows_role(dimension)}"
