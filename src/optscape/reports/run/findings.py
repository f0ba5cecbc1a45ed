"""All that a run's page says, before it is put into words and figures."""

from functools import cached_property

import numpy as np

from optscape.core.arrays import Ints
from optscape.diagnosis import progress
from optscape.diagnosis.influence import Influence, OutputInfluence, Verdict
from optscape.diagnosis.progress import Best
from optscape.diagnosis.record import Record


class Findings:
    """A run in which some evaluation worked, with what follows from its evaluations.

    `best` is the run's own answer, if that is known.
    """

    def __init__(self, record: Record, best: Best | None = None) -> None:
        self.record, self.influence = record, Influence(record)
        self.objectives: list[OutputInfluence] = self.influence.outputs[: record.y.shape[1]]
        self.several = len(self.objectives) > 1
        self.noisy = any(each.noisy for each in self.objectives)
        self.best = best or progress.best(record, self.noisy)

    @cached_property
    def notable(self) -> Ints:
        """The evaluations of the front or, for one objective, those that improved on all before them."""
        return (progress.front if self.several else progress.improvements)(self.record)

    @cached_property
    def hypervolumes(self) -> tuple[Ints, np.ndarray]:
        """The growth of the front."""
        return progress.hypervolumes(self.record)

    def shares(self, variable: int) -> list[float | None]:
        """A variable's share of the effects on each objective, or None where it cannot be told."""
        return [
            each.model.shares.get(variable)
            if each.finding(variable).verdict == Verdict.MATTERS and each.model and each.model.trusted
            else None
            for each in self.objectives
        ]

    @cached_property
    def order(self) -> list[int]:
        """The variables by their verdicts, and those that matter by their shares."""

        def rank(variable: int) -> tuple[int, float]:
            verdict = self.influence.verdicts[variable]
            return list(Verdict).index(verdict), -sum(filter(None, self.shares(variable)))

        return sorted(range(len(self.record.variables)), key=rank)
