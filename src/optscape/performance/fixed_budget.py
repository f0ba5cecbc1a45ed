"""The tables of precision and of AOCC at a fixed budget. Their regrets keep those units."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from optscape.core.metrics import Metric
from optscape.performance.quality import GAP_CLOSED, AbsoluteTable


@dataclass(frozen=True)
class PrecisionTable(AbsoluteTable):
    """A table whose `values` are mean logarithms of the error at the budget."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        **AbsoluteTable.metrics,
        "value": Metric.over_rows("value", title="Mean precision"),
    }
    wording = replace(
        AbsoluteTable.wording,
        explanation=(
            "Precision is the logarithm to base 10 of the distance to the optimum at the budget, down to −8. "
            f"Regret is the chosen solver's shortfall from the problem's best, in decades. {GAP_CLOSED}"
        ),
    )


@dataclass(frozen=True)
class AoccTable(AbsoluteTable):
    """A table whose `values` are mean areas over the convergence curve."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        **AbsoluteTable.metrics,
        "value": Metric.over_rows("value", title="Mean AOCC", digits=3, higher_is_better=True),
    }
    wording = replace(
        AbsoluteTable.wording,
        explanation=(
            "AOCC is the mean, over the budget, of the share of the ten decades from 1e2 to 1e-8 that the "
            f"error has fallen. Regret is the chosen solver's shortfall from the problem's best. {GAP_CLOSED}"
        ),
    )


TABLES: Mapping[str, type[AbsoluteTable]] = {"precision": PrecisionTable, "aocc": AoccTable}
