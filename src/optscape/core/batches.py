"""Joins a probe's many small batches, which are slow to store and to transform one by one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from optscape.core.probe import Batch

# A joined batch ends once its points take more than this.
_JOINED_BYTES = 8_000_000


def merged(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Yield the same rows in fewer, larger batches."""
    for _, alike in groupby(batches, lambda b: (b.x.shape[1:], b.population, b.bounds.tolist())):
        for first in alike:
            parts, size = [first], first.x.nbytes
            while size <= _JOINED_BYTES and (batch := next(alike, None)):
                parts.append(batch)
                size += batch.x.nbytes
            names = ("x", "y", "rows") if first.marks is None else ("x", "y", "rows", "marks")
            joined: dict[str, Any] = {n: np.concatenate([getattr(b, n) for b in parts]) for n in names}
            yield replace(first, **joined)
