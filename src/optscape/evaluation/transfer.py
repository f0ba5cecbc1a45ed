"""The split that trains on some suites and tests on another."""

from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.split import Fold, Split


class BySuite(Split):
    """Holds out each suite in turn, or trains on the suites named and tests on all the others.

    Parameters
    ----------
    train : str or list of str, optional
        The suites to train on. By default each fold trains on all but the one that it tests.
    apart : bool, default False
        Whether training leaves out the ingredients of the tested mixtures, and the mixtures that hold a
        tested function. Published studies between BBOB and MA-BBOB do not.
    validate_every : int, default 6
        Of the training suites' functions, one in this many is used for validation.
    """

    train: SetOf[str] | None = None
    apart: bool = False
    validate_every: Annotated[int, Field(ge=2)] = 6

    def plan(self, study: Request, seed: int) -> list[Fold]:
        cases, suite_of = study.cases(), study.suite_of()
        suites = np.array([suite_of.get(function, "") for function in cases["function"].tolist()])
        functions, folds = study.distinct(cases)["function"], []
        for held_out in self._held_out(list(dict.fromkeys(suite_of.values()))):
            name, tested = "+".join(held_out), np.isin(suites, held_out)
            fitted = ~tested & ~study.related(cases, cases[tested]) if self.apart else ~tested
            if len(units := np.unique(functions[fitted])) < 2:
                advice = "set split.apart=false, or add functions" if self.apart else "add functions"
                raise InputError(
                    f"fewer than two functions are left to fit on when {name} is tested: {advice}"
                )
            validated = fitted & np.isin(functions, units[:: -self.validate_every])
            folds.append(Fold(name, cases[fitted & ~validated], cases[validated], cases[tested]))
        return folds

    def _held_out(self, suites: list[str]) -> list[list[str]]:
        """The suites that each fold tests."""
        if len(suites) < 2:
            raise InputError("split=suite needs several suites, such as suite=[bbob,cec2022]")
        if self.train is None:
            return [[suite] for suite in suites]
        if unknown := [suite for suite in self.train if suite not in suites]:
            raise InputError(f"split.train: unknown suite '{unknown[0]}'; valid choices: {', '.join(suites)}")
        if not (others := [suite for suite in suites if suite not in self.train]):
            raise InputError("split.train names every suite, which leaves none to test on")
        return [others]
