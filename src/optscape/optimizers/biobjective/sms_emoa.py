"""SMS-EMOA (Beume, Naujoks and Emmerich, 2007), from pymoo."""

from typing import Any

from pydantic import PositiveInt

from optscape.optimizers.biobjective.evolutionary import Evolutionary


class SmsEmoa(Evolutionary):
    """SMS-EMOA. It also has the settings of `Evolutionary`.

    Parameters
    ----------
    offspring : int, optional
        The number of offspring per step. The default is a whole generation. The original algorithm has one,
        which takes pymoo far longer.
    """

    offspring: PositiveInt | None = None

    def algorithm(self) -> Any:
        from pymoo.algorithms.moo.sms import SMSEMOA
        from pymoo.operators.selection.rnd import RandomSelection

        mating = {"selection": RandomSelection(), "n_offsprings": self.offspring, **self.operators()}
        return SMSEMOA(self.population, eliminate_duplicates=False, **mating)
