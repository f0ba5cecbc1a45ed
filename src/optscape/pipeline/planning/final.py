"""The fit that is put to use: it is never scored, and so holds out no test rows."""

import numpy as np

from optscape.core.rows import locate
from optscape.core.split import Fold
from optscape.pipeline.planning.experiment import Experiment
from optscape.pipeline.planning.folding import Folding


class FinalFolding(Folding):
    """One fold. It validates on what the split's first fold does, and trains on all else in the study."""

    def folds(self, dimension: int | None) -> list[Fold]:
        first, cases = super().folds(dimension)[0], self.study.cases()
        own = cases[np.isin(cases["dimension"], dimension or self.study.dimensions)]
        return [Fold("final", own[locate(own, first.validation) < 0], first.validation, own[:0])]


class FinalExperiment(Experiment):
    @property
    def folding(self) -> Folding:
        return FinalFolding(**dict(super().folding))
