"""Gathers the runs of a benchmark into its report."""

import shutil
from pathlib import Path
from typing import Any

import h5py

from optscape.core.bundle import PACKAGE
from optscape.core.problem import Suite
from optscape.performance.benchmark.settings import Traces
from optscape.performance.benchmark.trace import unpacked
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class CompareSolvers(Stage):
    """Scores the solvers' traces, and writes the files of results/<name>/ beside its artefact.

    Those include the policy that the study has trained, if it has.
    """

    rule = "report"

    #: The fields of `report.results.Overview`.
    overview: dict[str, Any]
    performance: Traces
    suite: Suite
    #: Whether the files count on all their problems, and not only on the suite's.
    whole_files: bool
    #: The solver of each input, and the name that the study gives its suite.
    labels: list[tuple[str, str]]
    #: Why a solver is missing, by its name.
    failures: dict[str, str]
    #: The text of config.yaml.
    resolved: str

    def files(self) -> tuple[Path, ...]:
        return tuple(sorted((PACKAGE / "reports" / "templates").iterdir()))

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        from optscape.reports.benchmark.write import write_benchmark, write_untested
        from optscape.reports.results import Overview

        runs = [
            (solver, self.performance.as_run(trace)._replace(problem=trace.problem._replace(suite=suite)))
            for (solver, suite), path in zip(self.labels, inputs["runs"], strict=True)
            for trace in unpacked(store.load(path))
        ]
        runs += self.performance.file_runs(None if self.whole_files else self.suite)
        folder = Path(output.filename).parent
        (folder / "config.yaml").write_text(self.resolved, encoding="utf-8")
        overview = Overview(**self.overview)
        if runs:
            names = write_benchmark(overview, runs, self.performance, self.suite, self.failures, folder)
        else:
            names = write_untested(overview, folder)
        for path in inputs["policy"]:
            names.append(shutil.copyfile(path.with_name(store.POLICY), folder / store.POLICY).name)
        store.put(output, {"files": ["config.yaml", *names]})
