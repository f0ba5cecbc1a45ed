"""From a study's experiments to the jobs that compute them. Equal jobs are planned once."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from optscape.core.errors import InputError
from optscape.core.fingerprint import fingerprint
from optscape.core.probe import Probe
from optscape.core.representation import LearnedRepresentation, PretrainedRepresentation
from optscape.core.rows import Request
from optscape.core.targets import describe
from optscape.pipeline.planning.folding import RowChoice
from optscape.pipeline.planning.overrides import show
from optscape.pipeline.planning.study import Entry, Study, stem
from optscape.pipeline.stages.benchmark import RunSolver
from optscape.pipeline.stages.environment import BuildEnvironment
from optscape.pipeline.stages.fit import Fit
from optscape.pipeline.stages.learn import Learn
from optscape.pipeline.stages.performance import Tabulate
from optscape.pipeline.stages.pretrain import Pretrain
from optscape.pipeline.stages.probe import RunProbe
from optscape.pipeline.stages.report import Report
from optscape.pipeline.stages.represent import Represent
from optscape.pipeline.stages.score import Score, rows_role
from optscape.pipeline.store import STORE
from optscape.pipeline.store.job import Job, Stage


class Plan:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.jobs: dict[str, Job] = {}
        self._code = cache(fingerprint)
        self._folds: dict[tuple[str, int | None], list[int]] = {}
        self._stored = {folder.name.rpartition("-")[2]: folder.name for folder in STORE.glob("*/*")}
        #: One for each of the study's entries.
        self.scores = [self._score(entry, self._performance(entry)) for entry in study.entries]
        self.report = self.report_without({})

    def report_without(self, failed: Mapping[int, str]) -> Job:
        """The report on all but these entries, which it lists with the reasons given."""
        scores = [job for index, job in enumerate(self.scores) if index not in failed]
        tables = [job.inputs["performance"][0] for job in scores]
        return self._add(self._report(failed), self.study.name, {"score": scores, "performance": tables})

    def _add(self, stage: Stage, label: str, inputs: Mapping[str, list[Job]] | None = None) -> Job:
        job = Job(stage, label, inputs, self._code)
        # The label is only for readers: a result stored under another label is the same result.
        job.name = self._stored.get(job.hash, job.name)
        return self.jobs.setdefault(job.hash, job)

    def _performance(self, entry: Entry) -> Job:
        suite, performance = entry.experiment.suite, entry.experiment.performance
        runs = {
            solver: [
                self._add(
                    RunSolver(
                        benchmark=benchmark, suite=suite.replace(dimensions=d), seed=entry.experiment.seed
                    ),
                    f"{solver}-d{d}",
                )
                for d in suite.dimensions
            ]
            for solver, benchmark in performance.benchmarks().items()
        }
        return self._add(Tabulate(performance=performance, suite=suite), entry.chosen("performance"), runs)

    def _rows(self, entry: Entry, slot: str, request: Request, dimension: int | None) -> list[Job]:
        """The jobs whose artefacts hold a request's rows, one per dimension."""
        experiment, representation = entry.experiment, entry.experiment.representation
        probe: Probe | None = experiment.probe if slot == "probe" else experiment.train.probe
        if representation is None or probe is None:
            return []
        jobs = []
        for d in request.dimensions if dimension is None else (dimension,):
            probing = RunProbe(
                probe=probe,
                suite=experiment.suite.replace(dimensions=d),
                request=replace(request, dimensions=(d,)),
                seed=experiment.seed,
            )
            label = f"{entry.chosen(slot)}-d{d}-i{request.instances[0]}"
            inputs = {"probe": [self._add(probing, label)]} if probe.stored else {}
            if representation.lazy:
                jobs += inputs["probe"]
                continue
            if name := representation.environment:
                inputs["environment"] = [self._add(BuildEnvironment(name=name), name)]
            if isinstance(representation, PretrainedRepresentation):
                pretraining = Pretrain(representation=representation, seed=experiment.seed)
                inputs["pretrain"] = [self._add(pretraining, entry.chosen("representation"))]
            stage = Represent(representation=representation, probing=None if probe.stored else probing)
            jobs.append(self._add(stage, f"{entry.chosen('representation')}-{label}", inputs))
        return jobs

    def _score(self, entry: Entry, table: Job) -> Job:
        experiment, folding = entry.experiment, entry.experiment.folding
        inputs: dict[str, list[Job]] = {"performance": [table], "learn": [], "fit": []}
        tested = [experiment.split.test_request(folding.study), *[folding.study] * experiment.test.seen]
        for dimension in folding.scopes():
            for job in self._fits(entry, table, dimension):
                inputs[job.rule].append(job)
            rows = [
                job
                for request in dict.fromkeys(tested)
                for job in self._rows(entry, "probe", request, dimension)
            ]
            inputs[rows_role(dimension)] = rows
        stage = Score(
            suite=experiment.suite,
            representation=experiment.representation,
            model=experiment.model,
            folding=folding,
            choice=experiment.test,
        )
        return self._add(stage, f"{entry.method}-{entry.split}", inputs)

    def _fits(self, entry: Entry, table: Job, dimension: int | None) -> list[Job]:
        """The jobs that fit one model's folds, and its representation's if that is learned."""
        experiment, folding = entry.experiment, entry.experiment.folding
        rows = self._rows(entry, "probe", folding.study, dimension) if folding.fits_on_study else []
        if folding.further:
            rows += self._rows(
                entry, "train.probe" if experiment.train.probe else "probe", folding.further, dimension
            )
        folds = self._distinct_folds(entry, dimension)
        folding = folding.replace(split=folding.split.for_fitting())
        spread = self.study.scale.jobs_per_fit // len(folding.scopes()) if experiment.representation else 1
        count = min(len(folds), max(1, spread))
        jobs = []
        for first in range(count):
            shared: dict[str, Any] = {
                "representation": experiment.representation,
                "folding": folding,
                "choice": RowChoice(mark=experiment.train.mark, rows=experiment.train.rows),
                "dimension": dimension,
                "folds": tuple(folds[first::count]),
            }
            label = f"{entry.method}-{entry.split}-{f'd{dimension}-' if dimension else ''}{first}"
            inputs = {"performance": [table], "rows": rows}
            if isinstance(experiment.representation, LearnedRepresentation):
                inputs["learn"] = [self._add(Learn(**shared), label, dict(inputs))]
                jobs += inputs["learn"]
            jobs.append(self._add(Fit(model=experiment.model, **shared), label, inputs))
        return jobs

    def _distinct_folds(self, entry: Entry, dimension: int | None) -> list[int]:
        """The numbers of those to fit. Planning folds is slow, and most methods share theirs."""
        folding = entry.experiment.folding
        if (key := (str(describe(folding)), dimension)) not in self._folds:
            try:
                folding.check(dimension)
            except InputError as error:
                raise InputError(f"method {entry.method}, split={entry.split}: {error}") from None
            self._folds[key] = sorted(set(folding.fitted_as(dimension)))
        return self._folds[key]

    def _report(self, failed: Mapping[int, str]) -> Report:
        study = self.study
        reductions: dict[tuple[str, ...], dict[str, None]] = {}
        for entry in study.entries:
            for key, values in entry.reductions.items():
                reductions.setdefault((key, *map(show, values)), {})[stem(entry.method)] = None
        if study.skipped:
            reductions["methods", "not run", "run"] = dict.fromkeys(study.skipped)
        overview = {
            "name": study.name,
            "summary": study.summary,
            "overrides": study.overrides,
            "scale": study.scale_name,
            "reductions": [[*setting, ", ".join(methods)] for setting, methods in reductions.items()],
            "published": study.published,
            "metric": study.metric,
        }
        labels = [
            {
                "method": entry.method,
                "split": entry.split,
                "variant": entry.variant,
                "seed": entry.experiment.seed,
                "baseline": entry.experiment.representation is None,
                "performance": entry.chosen("performance"),
                "representation": entry.chosen("representation"),
                "sees": entry.experiment.probe.gives,
                "derived": stem(entry.method) in study.derived,
                "groups": [[f, entry.experiment.suite.group(f)] for f in entry.experiment.suite.functions],
            }
            for entry in study.entries
        ]
        return Report(
            overview=overview,
            labels=[label for index, label in enumerate(labels) if index not in failed],
            failures=[(labels[index], reason) for index, reason in failed.items()],
            resolved=study.resolved(),
        )
