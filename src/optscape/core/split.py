"""What a split is."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Literal

from optscape.core.arrays import Array
from optscape.core.component import Component
from optscape.core.rows import Request


@dataclass(frozen=True)
class Fold:
    """Three disjoint sets of cases."""

    name: str
    train: Array
    validation: Array
    test: Array


class Split(Component):
    """Plans folds from the study's cases, before anything is probed."""

    #: One model for all dimensions, or one for each.
    scope: Literal["pooled", "per_dimension"] = "pooled"

    @abstractmethod
    def plan(self, study: Request, seed: int) -> list[Fold]: ...

    def test_request(self, study: Request) -> Request:
        """Where its test cases come from."""
        return study

    def for_fitting(self) -> "Split":
        """A split with the same training and validation cases. Splits that name the same one share fits."""
        return self
