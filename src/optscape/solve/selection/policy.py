"""All that a study learns about a portfolio, in one JSON file."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from optscape.core.arrays import Floats
from optscape.core.atomic import replacing
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.space import Space
from optscape.solve.allocation import Allocation
from optscape.solve.selection.gains import rates
from optscape.solve.selection.network import Network
from optscape.solve.selection.state import RunState

SHIPPED = Path(__file__).with_name("shipped.json")


class Hedge(Component):
    """How predicted gains become shares. A prediction may be wrong, so the favourite does not get all."""

    #: The evaluations of the opener before the first decision, for each variable.
    opening: PositiveInt = 12
    #: Every predicted gain is raised by this, so that solvers share alike where none is expected to gain.
    optimism: PositiveFloat = 0.2
    #: A share is proportional to this power of that sum.
    sharpness: PositiveFloat = 3
    #: What every solver gets on top, as a part of the favourite's share.
    floor: PositiveFloat = 0.004

    def shares(self, rates: dict[str, float]) -> dict[str, float]:
        """The shares, which sum to 1, of the solvers with these predicted gains."""
        hopes = np.array([rate + self.optimism for rate in rates.values()])
        shares: Floats = (hopes / hopes.max()) ** self.sharpness + self.floor
        return dict(zip(rates, (shares / shares.sum()).tolist(), strict=True))


class Policy(Component):
    """How a portfolio divides its budget, as `study=portfolio` learns it. `selector=` takes its file."""

    format_version: Literal[1] = 1
    #: The best fixed allocation. The order of the shares is that of the solvers in the networks.
    shares: dict[str, PositiveFloat] = Field(min_length=1)
    allocation: Allocation = Allocation()
    #: The model of each solver's remaining gain. Without one, the allocation stays fixed.
    gains: Network | None = None
    hedge: Hedge = Hedge()
    #: For `recommend`: the model of a run's shares, and the slope and offset that calibrate its confidence.
    forecast: Network | None = None
    calibration: tuple[float, float] = (1, 0)
    #: Plain data on where it comes from.
    about: dict[str, Any] = Field(default_factory=dict)

    @property
    def solvers(self) -> list[str]:
        """The names of the solvers that it knows."""
        return list(self.shares)

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Read a file that `save` wrote."""
        try:
            return cls(**json.loads(Path(path).read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"{path} is not a policy from study=portfolio: {error}") from None

    def save(self, path: str | Path) -> None:
        """Write it as JSON."""
        with replacing(Path(path)) as partial:
            partial.write_text(self.model_dump_json() + "\n", encoding="utf-8")

    @model_validator(mode="after")
    def _models_fit_the_solvers(self) -> Self:
        if self.gains:
            rates(self.gains, RunState(self.solvers, Space([(0, 1)]), budget=1))
        if self.forecast and len(self.forecast.biases[-1]) != len(self.shares):
            raise ValueError("its forecast is for another number of solvers")
        return self


@cache
def shipped() -> Policy:
    """The policy that `minimize` uses by default."""
    return Policy.load(SHIPPED)
