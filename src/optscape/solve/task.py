"""All that the parts of one run share."""

from dataclasses import dataclass, field

from optscape.core.arrays import Floats
from optscape.core.history import History
from optscape.solve.goal import Goal, Shape


@dataclass
class Task:
    """What a run has been asked for, and how far it has got."""

    goal: Goal
    #: The evaluations in all, and those that are neither spent nor handed out.
    budget: int
    left: int
    seed: int
    x0: Floats | None = None
    #: The standard deviation that the user has declared, with 0 for no noise. None if it must be measured.
    noise: float | None = None
    #: How many points are evaluated at once.
    workers: int = 1
    #: The point that is best by each solver's estimate, by the solver's name.
    recommended: dict[str, Floats] = field(default_factory=dict)
    #: The shape of the answers, once the run has met one. The goal may know it sooner, from a journal.
    shape: Shape | None = None
    history: History = field(default_factory=History)
