"""What a run is after, and how it reads the function's answers."""

import math
import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation
from optscape.core.outcome import FEASIBILITY, Outcome
from optscape.core.space import Space
from optscape.optimizers.constrained.outputs import constraints_of
from optscape.solve.known_constraints import KnownConstraints
from optscape.solve.penalties import HUGE, is_penalty

MOST_OBJECTIVES = 4
_FOR_SEVERAL_NUMBERS = (
    "Constraints and residuals go in an Outcome, and several objectives need pareto or --objectives"
)

#: What a function gave. A single number stays a float, which is faster.
Answer = float | Outcome


class Shape(NamedTuple):
    """How many numbers of each sort a function returns."""

    objectives: int = 1
    constraints: int = 0
    equalities: int = 0
    residuals: int = 0

    @classmethod
    def of(cls, answer: Answer) -> "Shape":
        """The shape of one answer."""
        if isinstance(answer, float):
            return ONE_NUMBER
        vectors = answer.constraints, answer.equalities, answer.residuals
        objectives = 1 if isinstance(answer.value, float) else np.size(answer.value)
        return cls(objectives, *[0 if each is None else len(each) for each in vectors])


ONE_NUMBER = Shape()


@dataclass(slots=True, kw_only=True)
class Suspect(Evaluation):
    """An evaluation whose value looks like a penalty. It is a failure until it is believed."""

    stated: Evaluation
    #: Whether it came as one number. It is then a value just if the function's ordinary values come so too.
    bare: bool

    def count_as_value(self, believed: bool) -> None:
        """Take the numbers that the function stated, or else those of a failure."""
        numbers = self.stated if believed else Evaluation(self.x, self.stated.y + math.nan)
        for name in ("y", "constraints", "equalities", "residuals", "violation"):
            setattr(self, name, getattr(numbers, name))


class ShapeChanged(InputError):
    """The function has returned another number of objectives, constraints or residuals than before."""


class Goal:
    """Turns the function's answers into evaluations to be minimised. `minimize` describes the arguments.

    `objectives` is None for as many as the function returns, which must then be two or more.
    """

    def __init__(
        self,
        space: Space,
        objectives: int | None = 1,
        maximize: Any = False,
        constraints: Any = (),
        feasibility: float = FEASIBILITY,
        x0: Floats | None = None,
    ) -> None:
        if objectives not in (None, *range(1, MOST_OBJECTIVES + 1)):
            raise InputError(f"objectives={objectives!r}: must be a whole number from 1 to {MOST_OBJECTIVES}")
        if not (isinstance(feasibility, Real) and 0 <= feasibility < math.inf):
            raise InputError(f"feasibility={feasibility!r}: must be a finite number, at least 0")
        flags = np.asarray(maximize)
        if not np.isin(flags, [0, 1]).all() or flags.ndim > (objectives != 1):
            each = "" if objectives == 1 else ", or one of those for each objective"
            raise InputError(f"maximize={maximize!r}: must be True or False{each}")
        self.objectives: int | None = len(flags) if flags.ndim and not objectives else objectives
        self.several: bool = objectives != 1
        self.feasibility: float = float(feasibility)
        if flags.ndim and len(flags) != self.objectives:
            raise InputError(f"maximize={maximize!r} is not for {objectives} objectives")
        #: What turns the function's values into those that are minimised, and back.
        self.sign: Any = np.where(flags, -1.0, 1.0).tolist()
        self.known: KnownConstraints | None = KnownConstraints.of(constraints, space, self.feasibility, x0)
        #: None until the function has given a usable answer.
        self.shape: Shape | None = None

    @property
    def one_number(self) -> bool:
        """Whether an evaluation is no more than its value."""
        return self.shape is ONE_NUMBER and not self.known

    def read(self, returned: Any) -> Answer:
        """Check what the function returned against what it returned before."""
        if self.shape is ONE_NUMBER and isinstance(returned, float):
            return float(returned)
        answer = self.parse(returned)
        if (shape := Shape.of(answer)) == self.shape:
            return answer
        if self.is_failure(answer):
            # A failure may come as one number, whatever the function returns otherwise.
            return answer if isinstance(answer, float) and not self.several else math.nan
        if self.shape is not None:
            name, now, before = next(
                each for each in zip(Shape._fields, shape, self.shape, strict=True) if each[1] != each[2]
            )
            raise ShapeChanged(
                f"the number of {name} must not change, but the function gave {before} before, and now "
                f"{now}. If it cannot compute them at some point, have it return NaN"
            )
        self._require_fitting(shape, returned)
        self.shape = ONE_NUMBER if shape == ONE_NUMBER else shape
        return answer

    def parse(self, returned: Any) -> Answer:
        """What the function returned, as a float or an `Outcome`."""
        if not self.several:
            try:
                outcome = Outcome.of(returned)
            except InputError as error:
                if len(each_returned(getattr(returned, "value", returned))) > 1:
                    raise InputError(f"{error}. {_FOR_SEVERAL_NUMBERS}") from None
                raise
        elif isinstance(returned, Mapping):
            raise InputError(f"the function must return its objectives as a list: {reprlib.repr(returned)}")
        else:
            outcome = returned if isinstance(returned, Outcome) else Outcome(returned)
        return outcome.value if Shape.of(outcome) == ONE_NUMBER else outcome

    def evaluation(self, x: Floats, answer: Answer, source: str, seconds: float = math.nan) -> Evaluation:
        """The answer as the solvers take it: to be minimised, and with the known constraints at the end."""
        if isinstance(answer, float):
            if self.shape is ONE_NUMBER and not self.known and -HUGE < answer < HUGE:
                return Evaluation(x, answer * self.sign, source, seconds)
            if not math.isfinite(answer):
                return Evaluation(x, answer if self.several else answer * self.sign, source, seconds)
            if self.several or self.shape not in (None, ONE_NUMBER):
                # It is a penalty, with nothing beside it.
                return Evaluation(x, math.nan, source, seconds)
        outcome = Outcome(answer) if isinstance(answer, float) else answer
        whole = self.known.added_to(outcome, x) if self.known else outcome
        stated = Evaluation.of(x, whole, self.feasibility)
        stated.y, stated.source, stated.seconds = self.signed(stated.y), source, seconds
        if self.several and stated.failed:  # A history ranks by the first objective, which may be finite.
            stated.y = np.where(np.isfinite(stated.y), math.nan, stated.y)
        if self._is_suspect(answer, stated):
            return Suspect(x, stated.y + math.nan, source, seconds, stated=stated, bare=outcome is not answer)
        return stated

    def signed(self, y: Any) -> Any:
        """A value in the other of its two senses: as the function gave it, or as it is minimised."""
        return y * (np.array(self.sign) if self.several else self.sign)

    def is_failure(self, answer: Answer) -> bool:
        """Whether an answer says only that the function has failed, and nothing of its shape."""
        if isinstance(answer, float):
            return not math.isfinite(answer) or is_penalty(abs(answer))
        if answer.residuals is not None:
            return not np.isfinite(answer.residuals).all()
        # An objective may be undefined where the constraints are violated, and they still show the way back.
        informative = self.shape is None and not self.several and 0 < answer.violation < math.inf
        return not (np.isfinite(answer.value).all() and answer.violation < math.inf) and not informative

    def _is_suspect(self, answer: Answer, stated: Evaluation) -> bool:
        """Whether it may be a penalty that would join the front, or beat every truly infeasible point."""
        if isinstance(answer, float):
            return self.is_failure(answer)
        has_rivals = self.several or answer.constraints is not None or answer.equalities is not None
        return has_rivals and not stated.violation and any(map(is_penalty, np.ravel(stated.y).tolist()))

    def _require_fitting(self, shape: Shape, returned: Any) -> None:
        if shape.residuals and self.sign == -1:
            raise InputError("the sum of squares of residuals cannot be maximised")
        allowed = [self.objectives] if self.objectives else range(2, MOST_OBJECTIVES + 1)
        if shape.objectives not in allowed:
            count = self.objectives or f"2 to {MOST_OBJECTIVES}"
            raise InputError(
                f"the function must return {count} objectives, but gave {reprlib.repr(returned)}"
            )


def each_returned(answers: Any) -> list[Any]:
    """The answers for several points one by one, or a single answer alone."""
    if hasattr(answers, "to_numpy"):
        answers = answers.to_numpy()
    several = isinstance(answers, Sequence) or getattr(answers, "ndim", 0) > 0
    return list(answers) if several else [answers]


def summary(evaluation: Evaluation) -> float:
    """One number that changes if any of an evaluation's does. For a plain value, it is that value."""
    residuals = () if evaluation.residuals is None else evaluation.residuals
    numbers = np.concatenate([np.ravel(evaluation.y), constraints_of(evaluation), residuals])
    if not np.isfinite(numbers).all():
        return math.nan
    return math.fsum(numbers / np.sqrt(np.arange(len(numbers)) + 1))
