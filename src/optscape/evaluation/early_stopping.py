"""What a model that stops probing early would cost under a cap on its evaluations."""

import numpy as np

from optscape.core.arrays import Array, State
from optscape.core.decision import WITHIN, Decision
from optscape.core.examples import Queries
from optscape.core.model import Model
from optscape.core.table import Table

#: The caps, in blocks of the probe.
CAPS = (1, 2, 3, 4, 6, 10, 18, 34)


def capped_costs(
    model: Model, state: State, queries: Queries, decision: Decision, rows: Array, table: Table
) -> State:
    """Return each row's relERT under each cap, and the cost of the leading solver of its uncapped `decision`.

    The result is empty for a model that always reads the whole probe.
    """
    if decision.stop is None:
        return {}
    blocks, capped = queries.inputs[np.arange(len(queries))], {}
    for count in (count for count in CAPS if count < blocks.shape[1]):
        early = model.predict(state, Queries(blocks[:, :count], queries.dimensions))
        capped[f"{WITHIN}{blocks[0, count - 1, 0]:.0f}"] = table.score(early, early.charged(rows))["relert"]
    return capped | {"leading_cost": table.costs[table.index_of(rows), decision.options[:, 0]]}
