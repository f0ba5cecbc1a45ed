"""The folds of one method: its split's, plus the further rows that the method asks to train on."""

from dataclasses import replace

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from optscape.core.arrays import Array, Bools
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.probe import Probe
from optscape.core.rows import PROBLEM, Request, locate
from optscape.core.split import Fold, Split

# Of the further cases, one in this many validates.
_VALIDATE_EVERY = 5


class RowChoice(Component):
    """Which of the rows of some cases to use."""

    #: Only those with this mark, where the probe marks its rows.
    mark: float | None = None
    #: A random subset of at most this many, per fold.
    rows: PositiveInt | None = None


class TrainRows(RowChoice):
    """The `train` settings: what a model is fitted on."""

    #: Further instances to fit on, numbered on from the suite's last.
    instances: NonNegativeInt = 0
    #: Fit on none of the suite's own instances. One fit then serves all folds of a table of averages.
    only_further: bool = False
    #: Fit on this probe, in place of the one that is tested.
    probe: Probe | None = None


class TestRows(RowChoice):
    """The `test` settings: what a model is scored on."""

    #: Also score the cases that the model was fitted on. Only for reproducing a paper that does.
    seen: bool = False


class Folding(Component):
    """The folds of one experiment. A *case* is one use of a probe on a problem."""

    split: Split
    study: Request
    seed: NonNegativeInt
    further: Request | None = None
    #: False where the further cases replace the study's in fitting.
    fits_on_study: bool = True
    #: True where the further probe repeats the tested probe's random draws on the same case.
    same_draws: bool = False
    #: The number of consecutive instances that make one row, where a representation merges them.
    merged: int | None = None
    #: True where the table holds single runs, which give each fold labels of its own.
    own_labels: bool = False
    #: True for one fold that tests nothing, validates as the split's first does, and trains on the rest.
    final: bool = False

    def scopes(self) -> tuple[int | None, ...]:
        """Return the dimensions that get a model each, or None for one model of all."""
        return self.study.dimensions if self.split.scope == "per_dimension" else (None,)

    def folds(self, dimension: int | None) -> list[Fold]:
        """Return the folds of one dimension's model, or with None those of the model for all."""

        def own(cases: Array) -> Array:
            return cases[cases["dimension"] == dimension] if dimension else cases

        planned = self.split.plan(self.study, self.seed)
        folds = [Fold(fold.name, own(fold.train), own(fold.validation), own(fold.test)) for fold in planned]
        folds = [fold for fold in folds if len(fold.test) or not dimension]
        if self.final:
            cases, validation = own(self.study.cases()), folds[0].validation
            return [Fold("final", cases[locate(cases, validation) < 0], validation, cases[:0])]
        return folds

    def for_fitting(self, fold: Fold) -> Fold:
        """Return the fold with its further cases.

        They join only the problems that the fold trains or validates on, and never a held-out instance.
        """
        if self.further is None:
            return fold
        dimensions = np.union1d(fold.train["dimension"], fold.validation["dimension"])
        cases = replace(self.further, dimensions=tuple(dimensions.tolist())).cases()
        repeated = len(self.further.repetitions) >= _VALIDATE_EVERY
        # Whole blocks of merged instances stay together.
        size = self.merged or 1
        block = (cases["instance"] - 1 - max(self.study.instances) % size) // size + 1
        validates = (cases["repetition"] if repeated else block) % _VALIDATE_EVERY == _VALIDATE_EVERY - 1
        own = np.isin(cases["instance"], self.study.instances)
        trains, checks = _belong(cases, own, fold.train), _belong(cases, own, fold.validation)
        # Where the fold itself keeps the study's instances apart, its choice stands.
        settled = own & (not (own & trains & checks).any())
        train, validation = cases[trains & (settled | ~validates)], cases[checks & (settled | validates)]
        if self.same_draws:
            train, validation = (part[locate(part, fold.test) < 0] for part in (train, validation))
        if self.fits_on_study:
            train = np.concatenate([fold.train, train])
            validation = np.concatenate([fold.validation, validation])
        return replace(fold, train=train, validation=validation)

    def fitted_as(self, dimension: int | None) -> list[int]:
        """Return for each fold the first that is fitted on the same cases. That one fit serves them all."""
        folds = self.folds(dimension)
        if self.fits_on_study or self.own_labels:
            return list(range(len(folds)))
        fitted = map(self.for_fitting, folds)
        keys = [hash((fold.train.tobytes(), fold.validation.tobytes())) for fold in fitted]
        return [keys.index(key) for key in keys]

    def check(self, dimension: int | None) -> None:
        """Raise an `InputError` if a fold cannot be fitted."""
        for planned in self.folds(dimension):
            # Further cases are slow to list, and could only add to these.
            if self.fits_on_study and not self.merged and len(planned.train) and len(planned.validation):
                continue
            fold = self.for_fitting(planned)
            if not (len(fold.train) and len(fold.validation)):
                raise InputError(
                    f"fold {fold.name} has nothing to train or to validate on: "
                    "add functions, instances or repetitions"
                )
            for part in (fold.train, fold.validation, fold.test) if self.merged else ():
                counts = np.bincount(locate(part, part, (*PROBLEM, "config", "repetition")))
                if (counts % (self.merged or 1)).any():
                    raise InputError(
                        f"the representation merges {self.merged} instances into one row, which the "
                        "split would cut apart: use split=problem or split=function"
                    )


def _belong(cases: Array, own: Bools, part: Array) -> Bools:
    """Whether `part` has each case's problem and, for the study's `own` instances, that instance too."""
    # The many cases of one instance stand together, so the first answers for the rest.
    first = np.arange(len(cases)) == 0
    for name in (*PROBLEM, "instance"):
        first[1:] |= cases[name][1:] != cases[name][:-1]
    starts = np.flatnonzero(first)
    firsts, own, belong = cases[starts], own[starts], np.empty(len(starts), dtype=bool)
    belong[~own] = locate(firsts[~own], part, PROBLEM) >= 0
    belong[own] = locate(firsts[own], part, (*PROBLEM, "instance")) >= 0
    return np.repeat(belong, np.diff(starts, append=len(cases)))
