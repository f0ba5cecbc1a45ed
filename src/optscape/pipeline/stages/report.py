"""Gathers the scores of a study into its report."""

from pathlib import Path
from typing import Any

import h5py

from optscape.core.bundle import PACKAGE
from optscape.core.decision import Decision
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class Report(Stage):
    """Writes the files of results/<name>/ beside its artefact, which lists them."""

    rule = "report"

    #: The fields of `report.results.Overview`, and of `report.results.Label` for each score.
    overview: dict[str, Any]
    labels: list[dict[str, Any]]
    #: The label of each experiment that has no score, with the reason.
    failures: list[tuple[dict[str, Any], str]]
    #: The text of config.yaml.
    resolved: str

    def files(self) -> tuple[Path, ...]:
        return tuple(sorted((PACKAGE / "reports" / "templates").iterdir()))

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        import pandas as pd

        from optscape.reports.results import ExperimentResult, Label, Overview
        from optscape.reports.write import write_report

        results, tables = [], {path: store.load_table(path) for path in set(inputs["performance"])}
        for label, score, table in zip(self.labels, inputs["score"], inputs["performance"], strict=True):
            stored = store.load(score)
            rows = pd.DataFrame(stored["rows"]).assign(fold=stored["fold"], **stored["outcomes"])
            scores, folds = pd.DataFrame(stored["scores"]), pd.DataFrame(stored["folds"])
            pictures = {int(dimension): parts for dimension, parts in stored["pictures"].items()}
            measured = rows, Decision(**stored["decision"]), scores, folds, pictures, stored["history"]
            explanations = dict(sorted((int(fold), parts) for fold, parts in stored["explanations"].items()))
            results.append(ExperimentResult(Label(**label), tables[table], *measured, explanations))
        folder = Path(output.filename).parent
        (folder / "config.yaml").write_text(self.resolved, encoding="utf-8")
        failures = [(Label(**label), reason) for label, reason in self.failures]
        names = write_report(Overview(**self.overview), results, folder, failures)
        store.put(output, {"files": ["config.yaml", *names]})
