"""The base classes for a solver and for a plain function of two objectives."""

from optscape.core.problem import BiobjectiveProblem
from optscape.optimizers.base import Optimizer
from optscape.optimizers.function import FunctionProblem


class BiobjectiveOptimizer(Optimizer):
    """An `Optimizer` for two objectives. Its result is a front."""

    objectives = 2

    def model_post_init(self, context: object) -> None:
        """Import the library that finds the front, so that optscape-slim fails before any evaluation."""
        import moocore  # noqa: F401


class TwoObjectives(FunctionProblem, BiobjectiveProblem):
    """A `FunctionProblem` whose function returns two numbers."""
