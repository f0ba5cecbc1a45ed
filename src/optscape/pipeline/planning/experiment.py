"""An experiment: one method under one split with one seed, checked before any job starts."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.model import Model
from optscape.core.probe import Probe
from optscape.core.problem import Suite
from optscape.core.representation import Representation, StoredFeatures
from optscape.core.rows import Block, Request
from optscape.core.split import Split
from optscape.core.table import Performance
from optscape.evaluation.folding import Folding, TestRows, TrainRows
from optscape.evaluation.held_out import require_runs_to_hold_out

MAX_CASES = 10_000_000


class Scale(Component):
    """A file of conf/scale: the sizes at which experiments run."""

    #: Which argument of `${scaled:smoke,laptop,paper}` applies.
    sizes: Literal["smoke", "laptop", "paper"] = "laptop"
    #: The folds of one experiment are spread over at most this many jobs.
    jobs_per_fit: PositiveInt = 1


class Experiment(Component):
    """The settings of one method under one split with one seed. Making one checks that they can work."""

    seed: NonNegativeInt
    suite: Suite
    performance: Performance
    split: Split
    #: A baseline does not run it, but is scored on the same cases.
    probe: Probe
    #: None for a baseline.
    representation: Representation | None
    model: Model
    train: TrainRows = TrainRows()
    test: TestRows = TestRows()

    @property
    def folding(self) -> Folding:
        """Its folds, with the further cases that it trains on."""
        study, further = self._request(self.probe), None
        after = max(study.instances) + 1
        more = tuple(range(after, after + self.train.instances))
        if self.train.probe:
            further = replace(self._request(self.train.probe), instances=study.instances + more)
        elif more:
            further = study.afresh(more, repetitions=1)
        merges = self.representation and self.representation.merges_instances
        return Folding(
            split=self.split,
            study=study,
            seed=self.seed,
            further=further,
            fits_on_study=not (self.train.probe or self.train.only_further),
            same_draws=bool(self.train.probe and self.train.probe.draws == self.probe.draws),
            own_labels=self.performance.has_runs(),
            merged=len(study.instances) if merges else None,
        )

    def _request(self, probe: Probe) -> Request:
        suite, repetitions = self.suite, tuple(range(probe.repetitions))
        if recorded := suite.recorded():
            repetitions = tuple(range(max(span[-1] for span in recorded)))
        suites = suite.functions_by_suite()
        return Request(
            *(suite.functions, suite.dimensions, suite.instances, probe.config_ids(), repetitions),
            twins=suite.twins,
            recorded=recorded,
            blocks=_blocks(suite),
            suites=tuple(suites.items()) if len(suites) > 1 else (),
            ingredients=tuple((f, names) for f in suite.functions if (names := suite.ingredients(f))),
        )

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        self._check_size()
        self._check_recordings()
        self._check_instances()
        self.performance.check(self.suite)
        require_runs_to_hold_out(self.performance, self.folding)
        if self.test.rows and self.performance.baselines:
            raise InputError("test.rows would score the method on other rows than its baselines")
        if self.representation:
            self._check_chain(self.representation)
            self._check_probe("train", self.train.probe or self.probe, self.representation)
            self._check_probe("test", self.probe, self.representation)
        if isinstance(self.representation, StoredFeatures):
            self.representation.check_study(self.suite, self.performance)
        return self

    def _check_size(self) -> None:
        problems = 0 if self.suite.replayed else len(self.suite.problems())
        for probe in filter(None, (self.probe, self.train.probe)):
            own = len(self.suite.instances) * probe.repetitions * len(probe.config_ids())
            if (cases := problems * (own + self.train.instances)) > MAX_CASES:
                raise InputError(
                    f"{cases:,} cases to probe; the limit is {MAX_CASES:,}. Lower probe.repetitions, "
                    "train.instances or suite.instances"
                )

    def _check_recordings(self) -> None:
        recorded, study = self.suite.replayed, self.folding.study
        probes = filter(None, (self.probe, self.train.probe) if self.representation else ())
        if any((probe.draws == "recording") != recorded for probe in probes):
            raise InputError(
                "suite=files needs probe=recorded, recorded_run or recorded_populations, and they need it"
            )
        if recorded and self.performance.benchmarks():
            raise InputError(
                "solvers cannot run on recorded samples: use performance=files or performance=identity"
            )
        if recorded and (self.train.instances or self.split.test_request(study) != study):
            raise InputError("train.instances and this split need new samples, which suite=files cannot make")

    def _check_chain(self, representation: Representation) -> None:
        if not self.model.reads:
            raise InputError("the model is a baseline; baselines always run, and methods=[] runs them alone")
        if self.model.schedules() and "static_schedule" not in self.performance.baselines:
            raise InputError("the model answers with schedules, which need a table of run times")
        if representation.gives not in self.model.reads:
            gives, reads = representation.gives, " or ".join(self.model.reads)
            raise InputError(f"the representation gives {gives} input, but the model reads {reads} input")

    def _check_probe(self, key: str, probe: Probe, representation: Representation) -> None:
        if probe.gives not in representation.reads:
            readable = " or ".join(representation.reads)
            raise InputError(f"the probe gives a {probe.gives}, but the representation reads a {readable}")
        if representation.lazy and not probe.stored:
            raise InputError("the representation is made from the stored probe: set probe.stored=true")
        if (mark := getattr(self, key).mark) is not None and f"{mark:g}" not in probe.mark_names():
            valid = ", ".join(("null", *probe.mark_names()))
            raise InputError(f"{key}.mark={mark:g} is not among the probe's marks; valid choices: {valid}")
        for dimension in self.suite.dimensions:
            probe.check(dimension)
            representation.check(dimension)

    def _check_instances(self) -> None:
        folding = self.folding
        tested = self.split.test_request(folding.study).instances
        further = set(folding.further.instances if folding.further else ()) - set(self.suite.instances)
        new = {*tested, *further} - set(self.suite.instances)
        for name, suite in self.suite.each().items():
            try:
                whole = suite.replace(instances=[*suite.instances, *new])
            except InputError as error:
                raise InputError(
                    f"{name} lacks the further instances to train or to test on: {error}"
                ) from None
            # A shipped suite's types say which problems exist. For a user's, only building them can tell.
            if self.representation and not type(whole).__module__.startswith("optscape."):
                _try_building(whole)
        if self.train.only_further and not further:
            raise InputError("train.only_further=true needs train.instances")
        if folding.merged and len(further) % folding.merged:
            raise InputError(f"train.instances should be a multiple of {folding.merged}, which make one row")
        if further & set(tested):
            raise InputError(
                f"train.instances={self.train.instances} reaches the instances that the split tests"
            )


class FinalExperiment(Experiment):
    """The fit that is put to use. It is never scored, and so holds out no test rows."""

    @property
    def folding(self) -> Folding:
        """One fold, which trains on all the rows that do not validate."""
        return super().folding.replace(final=True)


def _blocks(suite: Suite) -> tuple[Block, ...]:
    """What exists, unless that is every function in every dimension on every instance."""
    complete = len(suite.problems()) == len(suite.functions) * len(suite.dimensions)
    if len(suite.each()) == 1 and (complete or suite.replayed):
        return ()
    return tuple(part.block for part in suite.parts())


def _try_building(suite: Suite) -> None:
    """Build each function and each dimension once, and the last instance."""
    pairs = suite.problems().tolist()[::-1]
    problems = [(*pair, suite.instances[-1]) for pair in sorted(dict(pairs).items())]
    problems += [(f, d, suite.instances[0]) for d, f in sorted({d: f for f, d in pairs}.items())]
    for problem in problems:
        try:
            suite.build(*problem)
        except Exception as error:
            raise InputError(f"the suite cannot build {suite.identify(*problem)}: {error!r}") from error
