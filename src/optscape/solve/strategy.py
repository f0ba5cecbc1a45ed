"""The settings of a portfolio: its solvers, their shares, and the rules that move the budget between them."""

from pathlib import Path
from statistics import fmean
from typing import Annotated, Self

from pydantic import Field, PositiveFloat

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.targets import components
from optscape.optimizers.base import Optimizer, counted
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.hopping import Hopping
from optscape.optimizers.quadratic import Quadratic
from optscape.optimizers.steady_state import SteadyState
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.solve.advice import Plan, SelectorLike, read
from optscape.solve.allocation import Allocation
from optscape.solve.selection.policy import SHIPPED, Policy, shipped
from optscape.solve.selector import Selector

DEFAULT = Plan(
    solvers={
        "quadratic": Quadratic(),
        "surrogate_cmaes": SurrogateCmaes(),
        "brent_step": BrentStep(),
        "hopping": Hopping(),
        "steady_state": SteadyState(),
    },
    shares={
        "quadratic": 0.1,
        "surrogate_cmaes": 0.55,
        "brent_step": 0.07,
        "hopping": 0.13,
        "steady_state": 0.15,
    },
)


class Strategy(Component):
    """Which solvers run, and how they share the budget. The default is that for a plain box."""

    solvers: Annotated[dict[str, Optimizer], Field(min_length=1)] = DEFAULT.solvers
    #: The solvers' weights where no selector advises. A solver that is not listed gets the mean weight.
    shares: Annotated[dict[str, PositiveFloat], Field(min_length=1)] = DEFAULT.shares
    allocation: Allocation = Allocation()
    #: True for the shipped policy, False for none, a policy's file, or a file from `optscape export`.
    selector: bool | str = True
    #: If False, a policy gives the best fixed allocation that its study found, in place of its model.
    learned: bool = True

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
            raise InputError(f"these solvers do not take {counted(count)}: {', '.join(unfit)}")

    def selector_for(self, given: SelectorLike | None) -> Selector | Policy | None:
        """What divides the budget: the selector that is `given`, or else that of the settings.

        The shipped policy gives way to a user's own shares or allocation, and to solvers that it lacks.
        """
        if given is None and not isinstance(self.selector, str):
            as_shipped = self.selector and (self.shares, self.allocation) == (DEFAULT.shares, Allocation())
            if not (as_shipped and self.solvers.keys() <= shipped().shares.keys()):
                return None
            given = shipped()
        selector = read(str(self.selector) if given is None else given)
        if not isinstance(selector, Policy):
            return selector
        if unknown := [name for name in self.solvers if name not in selector.shares]:
            raise InputError(
                f"the policy was trained for {', '.join(selector.solvers)}, not for {', '.join(unknown)}: "
                "give the portfolio the solvers of its study"
            )
        return selector if self.learned else selector.replace(gains=None)

    def under(self, policy: Policy) -> Self:
        """These solvers, with a policy's fixed shares and allocation."""
        return self.replace(shares=policy.shares, allocation=policy.allocation)

    def files(self) -> tuple[Path, ...]:
        return (SHIPPED if self.selector is True else Path(self.selector),) if self.selector else ()

    def modules(self) -> tuple[str, ...]:
        parts = components(vars(read(self.selector))) if isinstance(self.selector, str) else ()
        return tuple(module for part in parts for module in (type(part).__module__, *part.modules()))
