"""The folds of one method: its split's, plus the further rows that the method asks to train on."""

from dataclasses import replace

import numpy as np
from pydantic import NonNegativeInt

from optscape.core.arrays import Array, Bools
from optscape.core.component import Component
from optscape.core.rows import PROBLEM, Request, locate
from optscape.core.split import Fold, Split

# Of the further cases, one in this many validates.
_VALIDATE_EVERY = 5


class Folding(Component):
    split: Split
    study: Request
    seed: NonNegativeInt
    further: Request | None = None
    #: False where the further cases come from another probe, and replace the study's in fitting.
    fits_on_study: bool = True

    def scopes(self) -> tuple[int | None, ...]:
        """The dimensions that get a model each, or None for one model of all."""
        return self.study.dimensions if self.split.scope == "per_dimension" else (None,)

    def folds(self, dimension: int | None) -> list[Fold]:
        folds = self.split.plan(self.study, self.seed)
        if dimension is None:
            return folds
        narrowed = [
            Fold(
                fold.name,
                *(part[part["dimension"] == dimension] for part in (fold.train, fold.validation, fold.test)),
            )
            for fold in folds
        ]
        return [fold for fold in narrowed if len(fold.test)]

    def for_fitting(self, fold: Fold) -> Fold:
        """Further cases join only problems that the fold trains or validates on, and no held-out instance."""
        if self.further is None:
            return fold
        cases = self.further.cases()
        repeated = len(self.further.repetitions) >= _VALIDATE_EVERY
        validates = cases["repetition" if repeated else "instance"] % _VALIDATE_EVERY == _VALIDATE_EVERY - 1
        train = cases[~validates & self._belong(cases, fold.train)]
        validation = cases[validates & self._belong(cases, fold.validation)]
        if self.fits_on_study:
            train, validation = (
                np.concatenate([fold.train, train]),
                np.concatenate([fold.validation, validation]),
            )
        return replace(fold, train=train, validation=validation)

    def _belong(self, cases: Array, part: Array) -> Bools:
        new = ~np.isin(cases["instance"], self.study.instances)
        return np.where(new, locate(cases, part, PROBLEM), locate(cases, part, (*PROBLEM, "instance"))) >= 0
