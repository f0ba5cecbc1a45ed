"""The parts of a report that describe failed experiments."""

from collections.abc import Iterator, Sequence

from optscape.reports.page import Answer, Section
from optscape.reports.results import ExperimentResult, Label
from optscape.reports.table import ReportTable, Row

#: An experiment, and why it failed.
Failure = tuple[Label, str]


def comparable(results: Sequence[ExperimentResult], failures: Sequence[Failure]) -> list[ExperimentResult]:
    """Drop the results of each method that lacks a seed, and of each split that lacks a baseline."""
    methods = {(label.method, label.split) for label, _ in failures}
    settings = {(label.split, label.variant) for label, _ in failures if label.baseline}
    return [
        result
        for result in results
        if (result.label.method, result.label.split) not in methods
        and (result.label.split, result.label.variant) not in settings
    ]


def compose(failures: Sequence[Failure]) -> Iterator[Answer | Section]:
    """Yield a card that says that the report is incomplete, and a section with each failure's cause."""
    methods = ", ".join(dict.fromkeys(label.method for label, _ in failures))
    verdict = f"No: {len(failures)} of its experiments failed"
    yield Answer("Is this report complete?", verdict, "bad", [f"Scores are missing for {methods}."])
    rows: list[Row] = [[label.method, label.split, str(label.seed), reason] for label, reason in failures]
    caption = "The job's folder in results/store/ has the details, in failure.json."
    table = ReportTable("What failed, and why", caption, ["Method", "Split", "Seed", "Cause"], rows, labels=4)
    text = (
        "scores.csv has every experiment that finished. This page leaves out a method that lacks a seed, "
        "and a split that lacks a baseline. The same command retries what failed."
    )
    yield Section("Failures", text, [table])
