"""What the suites of 2014, 2017 and 2022 have in common."""

from typing import ClassVar, Self

from pydantic import model_validator

from optscape.core.problem import Problem, Suite
from optscape.problems.cec.definitions import DIMENSIONS, FUNCTIONS


class CompiledSuite(Suite):
    """One year's shifted, rotated, hybrid and composed functions."""

    year: ClassVar[int]

    @model_validator(mode="after")
    def _has_data(self) -> Self:
        name, valid = f"CEC {self.year}", DIMENSIONS[self.year]
        for dimension in self.dimensions:
            if dimension not in valid:
                listed = ", ".join(map(str, valid))
                raise ValueError(f"{name} has no data for dimension {dimension}; valid dimensions: {listed}")
        if withdrawn := set(self.functions) - set(FUNCTIONS[self.year]):
            raise ValueError(f"the organisers of {name} withdrew function {min(withdrawn)}")
        hybrids = [str(function) for function in self.functions if FUNCTIONS[self.year][function][0].hybrid]
        if hybrids and 2 in self.dimensions:
            raise ValueError(f"{name} has no data in dimension 2 for function {', '.join(hybrids)}")
        return self

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        from optscape.problems.cec.problem import CecProblem

        return CecProblem(self.year, function, dimension, instance)
