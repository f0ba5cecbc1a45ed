"""The settings of a portfolio: its solvers, their shares, and the rules that move the budget between them."""

from pathlib import Path
from statistics import fmean
from typing import Annotated

from pydantic import Field, PositiveFloat

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.space import Space
from optscape.core.targets import components
from optscape.optimizers.base import Optimizer
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.hopping import Hopping
from optscape.optimizers.lshade import Lshade
from optscape.optimizers.quadratic import Quadratic
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.solve.advice import SHIPPED, Adviser, Plan, SelectorLike
from optscape.solve.allocation import Allocation
from optscape.solve.selector import Selector

DEFAULT = Plan(
    solvers={
        "quadratic": Quadratic(),
        "surrogate_cmaes": SurrogateCmaes(),
        "brent_step": BrentStep(),
        "hopping": Hopping(),
        "lshade": Lshade(),
    },
    shares={"quadratic": 0.28, "surrogate_cmaes": 0.32, "brent_step": 0.28, "hopping": 0.06, "lshade": 0.06},
)


class Strategy(Component):
    """Which solvers run, and how they share the budget. The default is that for a plain box."""

    solvers: Annotated[dict[str, Optimizer], Field(min_length=1)] = DEFAULT.solvers
    #: The solvers' weights where no selector advises. A solver that is not listed gets the mean weight.
    shares: Annotated[dict[str, PositiveFloat], Field(min_length=1)] = DEFAULT.shares
    allocation: Allocation = Allocation()
    #: True for the shipped selector, False for none, or a file from `optscape export`.
    selector: bool | str = True

    def plan(self) -> Plan:
        """The solvers and their shares before any advice."""
        # The order decides the random streams, so it must not depend on how the settings were written.
        names = sorted(self.solvers, key=lambda name: ([*DEFAULT.solvers, name].index(name), name))
        weights = {name: self.shares.get(name, fmean(self.shares.values())) for name in names}
        total = sum(weights.values())
        return Plan(self.solvers, {name: round(weight / total, 12) for name, weight in weights.items()})

    def require_objectives(self, count: int) -> None:
        """Refuse a problem whose number of objectives one of the solvers does not take."""
        if unfit := [name for name, solver in self.solvers.items() if not solver.takes(count)]:
            objectives = "one objective" if count == 1 else f"{count} objectives"
            raise InputError(f"the portfolio has solvers that do not take {objectives}: {', '.join(unfit)}")

    def adviser(self, space: Space, selector: SelectorLike | None = None) -> Adviser:
        """What asks the selector. The shipped one adds solvers of its own only to the default five."""
        if selector is None and isinstance(self.selector, str):
            selector = self.selector
        default = self.solvers.keys() == DEFAULT.solvers.keys()
        return Adviser(selector, space.dimension, self.plan(), self.allocation.selector_weight, default)

    def files(self) -> tuple[Path, ...]:
        return (SHIPPED if self.selector is True else Path(self.selector),) if self.selector else ()

    def modules(self) -> tuple[str, ...]:
        held = (vars(Selector.load(path)) for path in self.files())
        parts = [part for settings in held for part in components(settings)]
        return tuple(module for part in parts for module in (type(part).__module__, *part.modules()))
