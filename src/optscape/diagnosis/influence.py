"""Which variables matter: a verdict on each, from direct comparisons and from a model."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from optscape.diagnosis import comparisons, failures
from optscape.diagnosis.comparisons import Idleness
from optscape.diagnosis.record import Output, Record

if TYPE_CHECKING:
    from optscape.diagnosis.model import Model, Omission

#: A variable has little effect if it can have a part in no more than this share of the variance.
LITTLE_SHARE = 0.05
#: The model needs a variable if its errors rise by this factor without it, and at this level over all
#: variables.
_LEAST_RISE = 1.2
_LEVEL = 0.01
#: A rise at this level, for one variable, shows nothing but keeps the variable from being cleared.
_DOUBT_LEVEL = 0.05
#: A model alone clears no variable to which it gives this share of the effects.
_DOUBT_SHARE = 0.02
#: A bound this low does as well as comparisons at further places.
_NEGLIGIBLE_SHARE = 1e-3
#: That a model does as well without a variable means something from so many points, and so much freedom.
_LEAST_POINTS = 50
_LEAST_FREEDOM = 0.5


class Verdict(StrEnum):
    """What a run shows of a variable. Where its outputs disagree, the first of these holds."""

    MATTERS = "matters"
    FAILURES = "goes with failures"
    UNCLEAR = "too few data to tell"
    NONE_SO_FAR = "no effect so far"
    LITTLE = "little or no effect"
    NO_EFFECT = "no effect"
    FIXED = "fixed"


@dataclass(frozen=True)
class Finding:
    """The verdict on one variable for one output, with its evidence."""

    verdict: Verdict
    #: The largest change of the output where this variable alone was changed.
    change: float = 0.0
    idleness: Idleness | None = None
    omission: "Omission | None" = None


class OutputInfluence:
    """What each variable does to one output. Nothing is computed before it is asked for."""

    def __init__(self, record: Record, output: Output) -> None:
        self.output, self._record, self._findings = output, record, dict[int, Finding]()
        #: Whether repeats have shown noise, and whether its absence has been shown. Both may be false.
        self.noisy = comparisons.is_noisy(record, output.values)
        self.exact = comparisons.is_exact(record, output.values)

    @cached_property
    def model(self) -> "Model | None":
        """A model of the output, if there are points enough."""
        # It needs SciPy, whose import would double the time of a first `recommend` that needs no model.
        from optscape.diagnosis.model import Model

        return Model.of(self._record, self.output, not self.exact)

    @cached_property
    def changes(self) -> list[float]:
        """The largest change where each variable alone was changed. Under noise that says nothing."""
        record, variables = self._record, range(len(self._record.variables))
        return [
            comparisons.largest_change(record, self.output.values, k) if self.exact else 0 for k in variables
        ]

    @cached_property
    def idle(self) -> dict[int, Idleness]:
        """The variables that were changed without changing the output, and never the other way."""
        candidates = [k for k, change in enumerate(self.changes) if not change]
        return comparisons.idle(self._record, self.output.values, candidates) if self.exact else {}

    def finding(self, variable: int) -> Finding:
        """The verdict on one variable, with its evidence."""
        if variable not in self._findings:
            self._findings[variable] = self._examined(variable)
        return self._findings[variable]

    def _examined(self, variable: int) -> Finding:
        if self._record.variables[variable].fixed:
            return Finding(Verdict.FIXED)
        if change := self.changes[variable]:
            return Finding(Verdict.MATTERS, change)
        model, idleness = self.model, self.idle.get(variable)
        omission = model.without(variable) if model and variable in model.varied else None
        return Finding(self._weighed(variable, idleness, omission), 0.0, idleness, omission)

    def _weighed(self, variable: int, idleness: Idleness | None, omission: "Omission | None") -> Verdict:
        wide, thorough = (idleness.wide, idleness.thorough) if idleness else (False, False)
        if not (self.model and omission):
            return Verdict.NO_EFFECT if thorough else Verdict.NONE_SO_FAR if wide else Verdict.UNCLEAR
        if omission.ratio > _LEAST_RISE and omission.p_value < _LEVEL / len(self.model.varied):
            return Verdict.UNCLEAR if thorough else Verdict.MATTERS
        if omission.ratio > _LEAST_RISE and omission.p_value < _DOUBT_LEVEL:
            return Verdict.UNCLEAR
        if thorough or (wide and omission.bound < _NEGLIGIBLE_SHARE):
            return Verdict.NO_EFFECT
        unused = self.model.shares[variable] < _DOUBT_SHARE
        if unused and omission.bound < LITTLE_SHARE:
            return Verdict.LITTLE
        tested = self.model.trusted and self.model.points >= _LEAST_POINTS and omission.bound < np.inf
        unneeded = (
            unused and tested and omission.freedom >= _LEAST_FREEDOM and omission.p_value > _DOUBT_LEVEL
        )
        return Verdict.NONE_SO_FAR if wide or unneeded else Verdict.UNCLEAR


class Influence:
    """Which variables matter in a run that has at least one usable evaluation.

    Attributes
    ----------
    outputs : list of OutputInfluence
        For the objectives, and then for the constraints.
    regions : list of Region
        Where evaluations fail.
    """

    def __init__(self, record: Record) -> None:
        self.outputs = [OutputInfluence(record, output) for output in record.outputs]
        self.regions = failures.regions(record)
        self._record = record

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """The verdict on each variable, over all outputs and the failures."""
        return [self.verdict(k) for k in range(len(self._record.variables))]

    def verdict(self, variable: int) -> Verdict:
        """The same for one variable."""
        found = [each.finding(variable).verdict for each in self.outputs]
        found += [Verdict.FAILURES for region in self.regions if region.variable == variable]
        found += [Verdict.UNCLEAR] * failures.may_cause(self._record, variable)
        return min(found, key=list(Verdict).index)

    def having(self, *verdicts: Verdict) -> list[int]:
        """The variables that have one of these verdicts."""
        return np.flatnonzero([verdict in verdicts for verdict in self.verdicts]).tolist()
