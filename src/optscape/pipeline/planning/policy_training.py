"""The keys `selector.*` of a study that trains the portfolio's selector on the portfolio's own runs."""

from collections.abc import Iterator, Mapping
from typing import TypeGuard

from pydantic import PositiveInt

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.problem import Part, Suite
from optscape.core.seeds import stream
from optscape.optimizers.base import Optimizer
from optscape.pipeline.stages.record import Budgets, Record, spread
from optscape.solve.portfolio import Portfolio
from optscape.solve.selection.training import Learning


class PolicyTraining(Component):
    """Which runs are recorded, how a policy is learned from them, and where it is tested."""

    #: The portfolio whose choices are learned.
    portfolio: Portfolio = Portfolio()
    #: Each round after the first explores around the policy of all the runs before it.
    rounds: PositiveInt = 2
    #: How many problems a round draws from each suite. Each gets an instance, a budget and a few runs.
    draws: PositiveInt = 100
    draws_per_job: PositiveInt = 10
    budgets: Budgets = Budgets()
    learning: Learning = Learning()
    #: Whether each suite in turn is left out of training, and then benchmarked.
    ablation: bool = True
    #: The most problems of a suite that are benchmarked, on its first instance. None is all of them.
    test_problems: PositiveInt | None = None

    def contenders(self, others: Mapping[str, Optimizer]) -> dict[str, Optimizer]:
        """Return the portfolio with learned selection and with its tuned fixed allocation, then `others`."""
        for name, solver in others.items():
            if takes_policy(solver) and (unknown := solver.solvers.keys() - self.portfolio.solvers.keys()):
                raise InputError(
                    f"{name} has solvers that selector.portfolio lacks, {some(sorted(unknown))}: add them "
                    f"there, or set performance.solvers.{name}.selector=false"
                )
        learned = self.portfolio.replace(selector=True, learned=True)
        return {"learned": learned, "fixed": learned.replace(learned=False), **others}

    def recordings(self, name: str, suite: Suite, round: int, seed: int) -> Iterator[Record]:
        """Divide a round's runs on one suite into jobs."""
        for first in range(0, self.draws, self.draws_per_job):
            yield Record(
                portfolio=self.portfolio.replace(selector=False),
                suite=suite,
                name=name,
                budgets=self.budgets,
                round=round,
                draws=tuple(range(first, self.draws)[: self.draws_per_job]),
                seed=seed,
            )

    def folds(self, suite: Suite, seed: int) -> Iterator[tuple[list[str], list[Part]]]:
        """Yield for each suite the names of those to train on, and its own problems by dimension.

        Suites that are mixed from the same functions, as BBOB and MA-BBOB are, are left out together.
        """
        members = suite.each() if self.ablation else {}
        made_of = {name: {name}.union(*map(one.ingredients, one.functions)) for name, one in members.items()}
        for name, member in members.items():
            problems = spread(member, stream(seed, "ablation", name))[: self.test_problems]
            functions = {size: [f for f, d in problems if d == size] for size in member.dimensions}
            first = member.replace(instances=member.instances[0])
            parts = [
                Part(name, 0, first.replace(functions=f, dimensions=d)) for d, f in functions.items() if f
            ]
            if others := [other for other in members if made_of[other].isdisjoint(made_of[name])]:
                yield others, parts


def takes_policy(solver: Optimizer) -> TypeGuard[Portfolio]:
    """Return whether this is a portfolio whose shipped selector gives way to the study's own."""
    return isinstance(solver, Portfolio) and solver.selector is True
