"""Probes that replay a recording. They are charged the evaluations that they replay."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator

from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem
from optscape.core.rows import ROW, Case
from optscape.optimizers.base import Iterations
from optscape.probes.history import RunHistory
from optscape.probes.trajectory import Trajectory
from optscape.samples.sample import Recording
from optscape.samples.suite import RecordedProblem


class Replay(Probe):
    """A probe that takes its points and values from a recording, and calls no function."""

    draws = "recording"

    #: The number of repetitions comes from the files, and is not a setting.
    repetitions: Literal[1] = 1
    stored: bool = False

    @abstractmethod
    def replay(self, sample: Recording, case: Case) -> Iterator[Batch]:
        """The batches that this recording gives for a case."""

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        """Replay the sample of this case's repetition."""
        if not isinstance(problem, RecordedProblem):
            raise InputError("this probe replays recordings, and needs suite=files")
        return self.replay(problem.samples[case.repetition], case)


class RecordedSample(Replay):
    """Replays a sample as one row."""

    #: The number of points to keep from the start of each sample. By default, all.
    points: PositiveInt | None = None

    def replay(self, sample: Recording, case: Case) -> Iterator[Batch]:
        """One batch with the sample's first `points`."""
        x, y = sample.x[: self.points], sample.y[: self.points]
        yield Batch(x[None], y[None, :, None], sample.box, np.array([(*case, 0, len(x))], dtype=ROW))


class _RunReplay(Replay):
    #: Cut each run into iterations of this size, whatever the files say.
    population: Annotated[int, Field(ge=2)] | None = None


class RecordedRun(_RunReplay):
    """Replays the first iterations of a run as one row, as `RunHistory` gives them for a live solver."""

    gives = "history"

    iterations: Annotated[int, Field(ge=2)] = 200

    def replay(self, sample: Recording, case: Case) -> Iterator[Batch]:
        """One batch with the run's first `iterations`."""
        x, y = (part[: self.iterations] for part in sample.iterations(self.population))
        rows = np.array([(*case, len(y), y.size)], dtype=ROW)
        yield Batch(x.reshape(1, y.size, -1), y.reshape(1, -1, 1), sample.box, rows, population=y.shape[1])


class RecordedPopulations(_RunReplay):
    """Replays the populations of a run, scaled and thinned as `Trajectory` does for a live solver."""

    gives = "population"

    stored: bool = True
    scaling: Literal["shared", "per_column"] = "shared"
    thresholds: SetOf[NonNegativeFloat] = (0.5,)

    @model_validator(mode="after")
    def _check_as_trajectory(self) -> Self:
        self._trajectory(2)
        return self

    def mark_names(self) -> tuple[str, ...]:
        """The names of the thresholds at which populations are retained."""
        return self._trajectory(2).mark_names()

    def replay(self, sample: Recording, case: Case) -> Iterator[Batch]:
        """Batches with a row for each retained population."""
        size = sample.iterations(self.population)[1].shape[1]
        return self._trajectory(size).observe(RecordedProblem([sample]), case, 0)

    def _trajectory(self, size: int) -> Trajectory:
        return _ReplayedTrajectory(size=size, scaling=self.scaling, thresholds=self.thresholds)


class _ReplayedTrajectory(Trajectory):
    """A trajectory whose iterations come from a recording with populations of this `size`."""

    size: int

    def population(self, dimension: int) -> int:
        return self.size

    def _run(self, problem: Problem, case: Case, seed: int) -> Iterator[Iterations]:
        assert isinstance(problem, RecordedProblem)
        yield problem.samples[0].iterations(self.size)


def replay_for(probe: Probe, population: int | None = None) -> Replay:
    """The probe that takes from a recording what `probe` would take from a function."""
    if isinstance(probe, _RunReplay) and population:
        return probe.replace(population=population)
    if isinstance(probe, Replay):
        return probe
    if isinstance(probe, Trajectory):
        return RecordedPopulations(population=population, scaling=probe.scaling, thresholds=probe.thresholds)
    if isinstance(probe, RunHistory):
        return RecordedRun(population=population, iterations=probe.iterations)
    if probe.gives == "table":
        raise InputError("the selector reads a table's features, not samples: call its `decide_on` in Python")
    if probe.gives != "sample":
        raise InputError(f"the selector chooses its own {probe.gives}, and so needs the function itself")
    return RecordedSample()
