import pandas as pd
import pytest

from optscape.core.decision import Decision
from optscape.evaluation.scoring import distinct_outcomes, score_groups
from optscape.reports.results import ExperimentResult, Label


@pytest.fixture(scope="session")
def result_on():
    """The result of choosing these options. A method without a validation score is a baseline."""

    def result(suite, table, rows, method, options, validation=None):
        columns = table.score(decision := Decision.of(options), rows)
        groups = [(function, suite.group(function)) for function in suite.functions]
        loss = table.wording.loss or table.wording.headline
        return ExperimentResult(
            Label(method, "instance", "", 0, validation is None, "mine", groups),
            table,
            pd.DataFrame(rows).assign(fold=0, **columns),
            decision,
            score_groups(distinct_outcomes(rows, columns), table.metrics, suite.group),
            pd.DataFrame({"name": ["i1"], **({f"validation_{loss}": validation} if validation else {})}),
        )

    return result
