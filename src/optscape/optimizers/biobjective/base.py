"""The base classes for a solver and for a plain function of two objectives."""

from optscape.core.problem import BiobjectiveProblem
from optscape.optimizers.base import Optimizer
from optscape.optimizers.function import FunctionProblem


class BiobjectiveOptimizer(Optimizer):
    """An `Optimizer` for two objectives. Its result is a front."""

    objectives = 2


class TwoObjectives(FunctionProblem, BiobjectiveProblem):
    """A `FunctionProblem` whose function returns two numbers."""
