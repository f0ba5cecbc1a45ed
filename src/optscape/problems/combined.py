"""Several suites in one study, as in `suite=[bbob,cec2022]`."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import Field, model_validator

from optscape.core.arrays import Array
from optscape.core.problem import Part, Problem, ProblemId, Suite
from optscape.core.rows import FUNCTIONS_PER_SUITE


class _Derived(Suite):
    """Declares that these are no settings here, since they follow from the members'."""

    functions: ClassVar[Any]  # type: ignore[misc]
    dimensions: ClassVar[Any]  # type: ignore[misc]
    instances: ClassVar[Any]  # type: ignore[misc]


class CombinedSuite(_Derived):
    """The problems of several suites, each of which keeps its own functions, dimensions and instances.

    The members are taken in alphabetical order, and each is one function group. A function's number is its
    own plus 1,000,000 for each member before its suite. `identify` gives the suite and its own number back.

    Parameters
    ----------
    members : dict of str to Suite
        At least two suites, by name.

    Examples
    --------
    >>> from optscape.problems.bbob import Bbob
    >>> from optscape.problems.cec.cec2014 import Cec2014
    >>> members = {"bbob": Bbob(functions=8, dimensions=2), "cec2014": Cec2014(functions=4, dimensions=10)}
    >>> both = CombinedSuite(members=members)
    >>> both.functions, list(map(str, both.problem_ids()))
    ((8, 1000004), ['bbob f8 in 2-D', 'cec2014 f4 in 10-D'])
    """

    # No log has this name, so the results of one suite are never taken for those of another.
    benchmark_name = "combined"

    members: Annotated[dict[str, Suite], Field(min_length=2)]

    @model_validator(mode="after")
    def _members_agree(self) -> Self:
        first, *others = self._members
        for name, _, suite in self._members:
            if isinstance(suite, CombinedSuite):
                raise ValueError(f"{name} holds several suites itself: list those in its place")
            if (last := max(suite.functions)) >= FUNCTIONS_PER_SUITE:
                raise ValueError(f"{name} has function {last}; numbers must be below {FUNCTIONS_PER_SUITE:,}")
        for name, _, suite in others:
            if suite.objectives != first.suite.objectives:
                raise ValueError(f"{first.name} and {name} differ in their number of objectives")
            if suite.replayed != first.suite.replayed:
                raise ValueError(f"of {first.name} and {name}, only one is recorded, so no probe suits both")
        return self

    @cached_property
    def _members(self) -> list[Part]:
        """Each whole member. It has the name that logs know it by, if that tells it from the others."""
        known = [suite.benchmark_name for suite in self.members.values()]
        distinct = {name for name in known if name and known.count(name) == 1}
        return [
            Part(name if (name := suite.benchmark_name) in distinct else key, n * FUNCTIONS_PER_SUITE, suite)
            for n, (key, suite) in enumerate(sorted(self.members.items()))
        ]

    def _find(self, function: int) -> tuple[Part, int]:
        """The member that has this function, and the function's own number there."""
        place, number = divmod(function, FUNCTIONS_PER_SUITE)
        return self._members[place], number

    @property  # type: ignore[misc]
    def functions(self) -> tuple[int, ...]:  # type: ignore[override]
        """The numbers of all members' functions."""
        return tuple(offset + function for _, offset, suite in self._members for function in suite.functions)

    @property  # type: ignore[misc]
    def dimensions(self) -> tuple[int, ...]:  # type: ignore[override]
        """The dimensions that any member has."""
        return tuple(sorted({d for suite in self.members.values() for d in suite.dimensions}))

    @property  # type: ignore[misc]
    def instances(self) -> tuple[int, ...]:  # type: ignore[override]
        """The instances that any member has."""
        return tuple(sorted({i for suite in self.members.values() for i in suite.instances}))

    @property
    def objectives(self) -> int:  # type: ignore[override]
        """The number of objectives, on which the members agree."""
        return self._members[0].suite.objectives

    @property
    def replayed(self) -> bool:  # type: ignore[override]
        """Whether the members are recordings."""
        return self._members[0].suite.replayed

    @property
    def twins(self) -> tuple[tuple[int, int], ...]:  # type: ignore[override]
        """The twins within each member."""
        return tuple((offset + a, offset + b) for _, offset, suite in self._members for a, b in suite.twins)

    @property
    def group_names(self) -> tuple[str, ...]:  # type: ignore[override]
        """The names of the members."""
        return tuple(member.name for member in self._members)

    def group(self, function: int) -> int:
        return function // FUNCTIONS_PER_SUITE + 1

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        member, number = self._find(function)
        return member.suite.build(number, dimension, instance)

    def identify(self, function: int, dimension: int, instance: int | None = None) -> ProblemId:
        member, number = self._find(function)
        return member.suite.identify(number, dimension, instance)._replace(suite=member.name)

    def ingredients(self, function: int) -> tuple[str, ...]:
        member, number = self._find(function)
        return member.suite.ingredients(number)

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        return tuple(
            (offset + function, dimension, first, last, repeats)
            for _, offset, suite in self._members
            for function, dimension, first, last, repeats in suite.recorded()
        )

    def problems(self) -> Array:
        return np.concatenate([member.renumbered(member.suite.problems()) for member in self._members])

    def each(self) -> dict[str, Suite]:
        return {name: suite for name, _, suite in self._members}
