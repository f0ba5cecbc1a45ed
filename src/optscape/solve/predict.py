"""A selector's decisions on samples that were recorded elsewhere."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.progress import progress
from optscape.core.rows import Case
from optscape.probes.sample import Sample
from optscape.samples.probes import replay_for
from optscape.samples.sample import Recording
from optscape.solve.selector import Selector

# Restoring a model takes far longer than one decision, so it gets inputs of this many values at once.
_VALUES_AT_ONCE = 20_000_000


class Prediction(NamedTuple):
    """A selector's choice for one sample, or for one population of a run."""

    sample: Recording
    evaluations: int
    choice: str
    confidence: float
    #: What the model read, if that was asked for.
    inputs: list[float]


def decide_on_recordings(
    selector: Selector, samples: Sequence[Recording], population: int | None = None, keep_inputs: bool = False
) -> list[Prediction]:
    """One decision for each sample, or for each retained population of a run."""
    probe = replay_for(selector.probe, population)
    predictions: list[Prediction] = []
    rows: list[tuple[Recording, int]] = []
    waiting: list[Floats] = []

    def decide() -> None:
        inputs, dimension = np.concatenate(waiting), rows[0][0].dimension
        decision = selector.decide_on(inputs, dimension)
        kept = inputs.reshape(len(inputs), -1)[:, : None if keep_inputs else 0].tolist()
        labels, confidence = decision.labels(selector.options), decision.confidence.tolist()
        predictions.extend(map(Prediction, *zip(*rows, strict=True), labels, confidence, kept))
        rows.clear()
        waiting.clear()

    for sample in progress(samples, "samples"):
        for batch in probe.replay(sample, Case(0, sample.dimension, 1, 0, 0)):
            try:
                inputs = selector.inputs(batch)
            except InputError as error:
                raise sample.error(str(error)) from None
            alike = not rows or (rows[0][0].dimension, waiting[0].shape[1:]) == (
                sample.dimension,
                inputs.shape[1:],
            )
            if not alike or len(rows) * inputs[0].size > _VALUES_AT_ONCE:
                decide()
            waiting.append(inputs)
            rows += [(sample, spent) for spent in batch.rows["evaluations"].tolist()]
    decide()
    return predictions


def differences_from_training(selector: Selector, samples: Sequence[Recording]) -> Iterator[str]:
    """Sentences that say how these samples differ from those that the selector was trained on."""
    if new := sorted({sample.dimension for sample in samples} - set(selector.dimensions)):
        yield f"the selector was trained in {list(selector.dimensions)}-D, not in {new}-D"
    if isinstance(probe := selector.probe, Sample) and selector.representation:
        odd = [sample for sample in samples if not 0.5 <= len(sample.x) / probe.size(sample.dimension) <= 2]
        for sample in odd[:1]:
            yield (
                f"{sample.name} has {len(sample.x)} points, and the selector was trained on "
                f"{probe.size(sample.dimension)}; features change with a sample's size"
            )


def input_names(columns: Sequence[str] | None, width: int) -> list[str]:
    """The names of a model's inputs: the representation's own, or else v1, v2..."""
    return list(columns) if columns and len(columns) == width else [f"v{n + 1}" for n in range(width)]
