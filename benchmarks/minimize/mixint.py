"""bbob-mixint with one dimension for each function, so that slow peers can be run on all of them."""

from optscape.core.problem import Problem
from optscape.problems.bbob_mixint import BbobMixint, MixintProblem
from optscape.problems.fixed import FixedDimensions


class Mixint(FixedDimensions):
    """Odd functions are for development, and even ones for the test."""

    benchmark_name = BbobMixint.benchmark_name
    group_starts = BbobMixint.group_starts
    sizes = {function: 5 if function % 4 in (1, 2) else 10 for function in range(1, 25)}  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return MixintProblem(function, dimension, instance)
