"""Problems that can be sent to another process, though the function inside them cannot be pickled."""

from typing import Any

from optscape.core.problem import Problem


class RebuiltProblem(Problem):
    """A problem whose `_function` is a C object or a closure. A copy builds its own from `_arguments`."""

    _function: Any
    #: The arguments of the constructor.
    _arguments: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        state = {name: value for name, value in vars(self).items() if name != "_function"}
        return type(self), self._arguments, state
