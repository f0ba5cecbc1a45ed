"""Turns a study's experiments into the jobs that compute them. Equal jobs are planned once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product
from operator import attrgetter
from typing import Any

from optscape.core.errors import InputError
from optscape.core.problem import Part, Suite
from optscape.core.representation import LearnedRepresentation, PretrainedRepresentation, StoredFeatures
from optscape.core.rows import Request
from optscape.core.targets import describe
from optscape.evaluation.folding import RowChoice
from optscape.pipeline.planning.comparison import Comparison
from optscape.pipeline.planning.overrides import show
from optscape.pipeline.planning.policy_training import PolicyTraining, takes_policy
from optscape.pipeline.planning.study import Entry, Study, stem
from optscape.pipeline.stages.ablation import RunWithPolicy
from optscape.pipeline.stages.benchmark import RunSolver
from optscape.pipeline.stages.comparison import CompareSolvers
from optscape.pipeline.stages.environment import BuildEnvironment
from optscape.pipeline.stages.fit import Fit
from optscape.pipeline.stages.learn import Learn
from optscape.pipeline.stages.look_up import LookUp
from optscape.pipeline.stages.performance import Tabulate
from optscape.pipeline.stages.pretrain import Pretrain
from optscape.pipeline.stages.probe import RunProbe
from optscape.pipeline.stages.report import Report
from optscape.pipeline.stages.represent import Represent
from optscape.pipeline.stages.score import Score, fitted_role, rows_role
from optscape.pipeline.stages.train import Train
from optscape.pipeline.store.job import Index, Job, Stage


class Plan:
    """The jobs of a study. `jobs` holds them by hash, with each job after its inputs."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.jobs: dict[str, Job] = {}
        self._index = Index()
        self._folds: dict[tuple[str, int | None], list[int]] = {}
        #: The jobs that the report reads: one for each of the study's entries, or each solver's runs.
        self.scores = [self._score(entry, self._performance(entry)) for entry in study.entries]
        #: The method or solver that each of those is for.
        self.methods = [entry.method for entry in study.entries]
        self._suites: list[str] = []
        #: The job that trains the portfolio's policy on all suites, if the study has one.
        self._policy: list[Job] = []
        if (comparison := study.comparison) and comparison.selector:
            self._train_policy(comparison, comparison.selector)
        elif comparison:
            self._run_solvers(comparison, comparison.suite.parts())
        self.report = self.report_without({})

    def report_without(self, failed: Mapping[int, str]) -> Job:
        """Return the job of a report on all but these entries, which it lists with the reasons given."""
        if self.study.comparison:
            return self._compare_solvers(self.study.comparison, failed)
        scores = [job for index, job in enumerate(self.scores) if index not in failed]
        tables = [job.inputs["performance"][0] for job in scores]
        return self._add(self._report(failed), self.study.name, {"score": scores, "performance": tables})

    def _add(self, stage: Stage, label: str, inputs: Mapping[str, list[Job]] | None = None) -> Job:
        job = Job(stage, label, inputs or {}, self._index)
        return self.jobs.setdefault(job.hash, job)

    def _train_policy(self, comparison: Comparison, training: PolicyTraining) -> None:
        """Record runs and learn from them, round by round. Then benchmark each suite, as yet unseen."""
        suites, learn = comparison.suite.each(), Train(learning=training.learning)
        recordings: dict[str, list[Job]] = {name: [] for name in suites}

        def trained(names: Iterable[str], label: str) -> list[Job]:
            return [self._add(learn, label, {"recordings": [job for n in names for job in recordings[n]]})]

        for number in range(1, training.rounds + 1):
            for name, suite in suites.items():
                for stage in training.recordings(name, suite, number, comparison.seed):
                    label = f"{name}-round{number}-{stage.draws[0]}"
                    recordings[name].append(self._add(stage, label, {"policy": self._policy}))
            self._policy = trained(suites, f"round{number}")
        for others, parts in training.folds(comparison.suite, comparison.seed):
            self._run_solvers(comparison, parts, trained(others, f"without-{parts[0].name}"))

    def _run_solvers(self, comparison: Comparison, parts: Iterable[Part], policy: Sequence[Job] = ()) -> None:
        for solver, part in product(comparison.performance.solvers, parts):
            for runs, suite in comparison.performance.jobs(solver, part.suite):
                stage, inputs = RunSolver(benchmark=runs, suite=suite, seed=comparison.seed), {}
                if policy and takes_policy(runs.optimizer):
                    # Otherwise the job's hash would cover the shipped policy, which it does not read.
                    runs = runs.replace(optimizer=runs.optimizer.replace(selector=False))
                    stage = RunWithPolicy(benchmark=runs, suite=suite, seed=comparison.seed)
                    inputs["policy"] = [*policy]
                label = f"{solver}-f{suite.functions[0]}-{_label(part, comparison.suite)}"
                self.scores.append(self._add(stage, label, inputs))
                self.methods.append(solver)
                self._suites.append(part.name)

    def _compare_solvers(self, comparison: Comparison, failed: Mapping[int, str]) -> Job:
        """The report on every solver whose runs all finished."""
        failures = {self.methods[index]: reason for index, reason in failed.items()}
        kept = [index for index, solver in enumerate(self.methods) if solver not in failures]
        reductions = [[key, *map(show, values), ""] for key, values in comparison.reductions.items()]
        stage = CompareSolvers(
            overview=self._overview(reductions),
            performance=comparison.performance,
            suite=comparison.suite,
            whole_files=comparison.whole_files,
            labels=[(self.methods[index], self._suites[index]) for index in kept],
            failures=failures,
            resolved=self.study.resolved(),
        )
        runs = [self.scores[index] for index in kept]
        return self._add(stage, self.study.name, {"runs": runs, "policy": self._policy})

    def _performance(self, entry: Entry) -> Job:
        suite, performance, seed = entry.experiment.suite, entry.experiment.performance, entry.experiment.seed
        runs: dict[str, list[Job]] = {}
        for (solver, benchmark), part in product(performance.benchmarks().items(), suite.parts()):
            stage = RunSolver(benchmark=benchmark, suite=part.suite, seed=seed)
            runs.setdefault(solver, []).append(self._add(stage, f"{solver}-{_label(part, suite)}"))
        return self._add(Tabulate(performance=performance, suite=suite), entry.chosen("performance"), runs)

    def _rows(self, entry: Entry, key: str, request: Request, dimension: int | None) -> Iterator[Job]:
        """The jobs whose artefacts hold a request's rows, one per part of the suite. `key` names a probe."""
        experiment, name = entry.experiment, entry.chosen("representation")
        if (representation := experiment.representation) is None:
            return
        if isinstance(representation, StoredFeatures):
            yield self._add(LookUp(representation=representation, suite=experiment.suite), name)
            return
        probe, seed = attrgetter(key)(experiment), experiment.seed
        for part in experiment.suite.parts():
            if dimension not in (None, *part.suite.dimensions):
                continue
            own = request.within(part.block)
            cases = replace(own, functions=part.suite.functions, recorded=part.suite.recorded())
            probing = RunProbe(probe=probe, suite=part.suite, request=cases, seed=seed, offset=part.offset)
            label = f"{entry.chosen(key)}-{_label(part, experiment.suite)}-i{cases.instances[0]}"
            inputs = {"probe": [self._add(probing, label)]} if probe.stored else {}
            if representation.lazy:
                yield from inputs["probe"]
                continue
            if environment := representation.environment:
                inputs["environment"] = [self._add(BuildEnvironment(name=environment), environment)]
            if isinstance(representation, PretrainedRepresentation):
                inputs["pretrain"] = [self._add(Pretrain(representation=representation, seed=seed), name)]
            stage = Represent(representation=representation, probing=None if probe.stored else probing)
            yield self._add(stage, f"{name}-{label}", inputs)

    def _score(self, entry: Entry, table: Job) -> Job:
        experiment, folding = entry.experiment, entry.experiment.folding
        inputs: dict[str, list[Job]] = {"performance": [table], "learn": [], "fit": []}
        requests = [experiment.split.test_request(folding.study), *[folding.study] * experiment.test.seen]
        for dimension in folding.scopes():
            for job in self._fits(entry, table, dimension):
                inputs[job.rule].append(job)
            inputs[fitted_role(dimension)] = inputs["fit"][-1].inputs["rows"]
            rows = (self._rows(entry, "probe", request, dimension) for request in dict.fromkeys(requests))
            inputs[rows_role(dimension)] = list(chain(*rows))
        method = {key: getattr(experiment, key) for key in ("suite", "representation", "model")}
        stage = Score(**method, folding=folding, choice=experiment.test, train_mark=experiment.train.mark)
        return self._add(stage, f"{entry.method}-{entry.split}", inputs)

    def _fits(self, entry: Entry, table: Job, dimension: int | None) -> Iterator[Job]:
        """The jobs that fit one model's folds, and its representation's if that is learned."""
        experiment, folding, train = entry.experiment, entry.experiment.folding, entry.experiment.train
        rows = list(self._rows(entry, "probe", folding.study, dimension)) if folding.fits_on_study else []
        if folding.further:
            rows += self._rows(entry, "train.probe" if train.probe else "probe", folding.further, dimension)
        shared: dict[str, Any] = {
            "representation": experiment.representation,
            "folding": folding.replace(split=folding.split.for_fitting()),
            "choice": RowChoice(mark=train.mark, rows=train.rows),
            "dimension": dimension,
        }
        folds = self._distinct_folds(entry, dimension)
        spread = self.study.scale.jobs_per_fit // len(folding.scopes()) if experiment.representation else 1
        for first in range(count := min(len(folds), max(1, spread))):
            label = f"{entry.method}-{entry.split}-{f'd{dimension}-' if dimension else ''}{first}"
            inputs, own = {"performance": [table], "rows": rows}, tuple(folds[first::count])
            if isinstance(experiment.representation, LearnedRepresentation):
                inputs["learn"] = [self._add(Learn(**shared, folds=own), label, dict(inputs))]
                yield from inputs["learn"]
            yield self._add(Fit(model=experiment.model, **shared, folds=own), label, inputs)

    def _distinct_folds(self, entry: Entry, dimension: int | None) -> list[int]:
        """The numbers of the folds to fit. Planning folds is slow, and most methods share theirs."""
        folding = entry.experiment.folding
        if (key := (str(describe(folding)), dimension)) not in self._folds:
            try:
                folding.check(dimension)
            except InputError as error:
                raise InputError(f"method {entry.method}, split={entry.split}: {error}") from None
            self._folds[key] = sorted(set(folding.fitted_as(dimension)))
        return self._folds[key]

    def _overview(self, reductions: list[list[str]]) -> dict[str, Any]:
        study = self.study
        return {
            "name": study.name,
            "summary": study.summary,
            "overrides": study.overrides,
            "scale": study.scale_name,
            "reductions": reductions,
            "published": study.published,
            "metric": study.metric,
        }

    def _report(self, failed: Mapping[int, str]) -> Report:
        study = self.study
        reductions: dict[tuple[str, ...], dict[str, None]] = {}
        for entry in study.entries:
            for key, values in entry.reductions.items():
                reductions.setdefault((key, *map(show, values)), {})[stem(entry.method)] = None
        if study.skipped:
            reductions["methods", "not run", "run"] = dict.fromkeys(study.skipped)
        overview = self._overview([[*setting, ", ".join(methods)] for setting, methods in reductions.items()])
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
                "swept": dict(entry.swept),
                "groups": [[f, entry.experiment.suite.group(f)] for f in entry.experiment.suite.functions],
                "measured_on": describe(dict(entry.experiment.suite) | dict(entry.experiment.performance)),
            }
            for entry in study.entries
        ]
        return Report(
            overview=overview,
            labels=[label for index, label in enumerate(labels) if index not in failed],
            failures=[(labels[index], reason) for index, reason in failed.items()],
            resolved=study.resolved(),
        )


def _label(part: Part, whole: Suite) -> str:
    """The part's dimension, after its suite if there are several."""
    return f"{part.name}-" * (len(whole.each()) > 1) + f"d{part.suite.dimensions[0]}"
