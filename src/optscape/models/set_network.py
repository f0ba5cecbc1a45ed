"""The sequential selector's network, which classifies the function after each block of a probe.

It encodes each block on its own, and pools the blocks so far. It trains with torch, and predicts with numpy
alone.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from optscape.core.arrays import Floats, Ints, State
from optscape.training.settings import Training

# The novelty is 0 up to this quantile of the validation rows' squared distances, and 1 from twice that.
_FAMILIAR_QUANTILE = 0.999

#: The blocks (N, T, F) of some rows, with their dimensions and the indices of their functions.
LabelledBlocks = tuple[Floats, Ints, Ints]


def forward(
    weights: Mapping[str, Any],
    blocks: Any,
    context: Any,
    relu: Callable[[Any], Any] = lambda values: values.clip(min=0),
    running_sum: Callable[[Any], Any] = lambda values: values.cumsum(1),
) -> tuple[Any, Any]:
    """Return the logits and the embedding after each block, for numpy arrays and torch tensors alike."""

    def layer(name: str, values: Any) -> Any:
        return values @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    encoded = relu(layer("second", relu(layer("first", blocks) + layer("hint", context))))
    per_block = context[..., :1]
    mean = running_sum(encoded) * per_block
    # The root mean square stands out when one block in many shows a feature.
    root_mean_square = (running_sum(encoded * encoded) * per_block + 1e-3) ** 0.5
    pooled = relu(layer("mean", mean) + layer("peak", root_mean_square) + layer("context", context))
    embedding = layer("last", pooled)
    return layer("names", relu(embedding)), embedding


def _forward_in_bfloat16(weights: Mapping[str, Any], blocks: Any, context: Any) -> tuple[Any, Any]:
    """Run `forward` on tensors. Under autocast alone, every sum with a bias would return to float32."""
    import torch

    converted = {name: weight.bfloat16() for name, weight in weights.items()}
    # In bfloat16 a product with this triangle is faster than `cumsum`, and `relu` than `clip`.
    earlier = torch.ones(blocks.shape[1], blocks.shape[1]).tril().bfloat16().expand(len(blocks), -1, -1)
    return forward(converted, blocks.bfloat16(), context.bfloat16(), torch.relu, earlier.bmm)


def context_of(dimensions: Ints, count: int) -> Floats:
    """Return the extra inputs (N, T, 4): two encodings of the number of blocks, and two of the dimension."""
    context = np.empty((len(dimensions), count, 4), dtype=np.float32)
    context[..., 0] = 1 / np.arange(1, count + 1)
    context[..., 1] = np.log(context[..., 0]) + 1.5
    context[..., 2], context[..., 3] = np.log(dimensions[:, None] / 4), 4 / dimensions[:, None] - 1
    return context


def fit(
    train: LabelledBlocks, validation: LabelledBlocks, classes: int, width: int, settings: Training, seed: int
) -> State:
    """Train the network to tell `classes` functions apart, and fit its novelty score on `validation`."""
    import torch
    from torch import Tensor, nn

    from optscape.training import loop

    count, features = train[0].shape[1:]
    sizes = {"first": features, "hint": 4, "second": width, "mean": width, "peak": width, "context": 4}

    def build() -> nn.Module:
        layers = {name: nn.Linear(inputs, width) for name, inputs in sizes.items()}
        return nn.ModuleDict(layers | {"last": nn.Linear(width, width), "names": nn.Linear(width, classes)})

    def losses(blocks: Floats, dimensions: Ints, labels: Ints) -> loop.Losses:
        inputs, context = loop.tensor(blocks), loop.tensor(context_of(dimensions, count))
        targets = torch.as_tensor(labels, device=inputs.device)[:, None].expand(-1, count)

        def loss(network: nn.Module, rows: Ints) -> Tensor:
            run = _forward_in_bfloat16 if torch.is_autocast_enabled(inputs.device.type) else forward
            logits, _ = run(dict(network.named_parameters()), inputs[rows], context[rows])
            return nn.functional.cross_entropy(logits.flatten(0, 1), targets[rows].flatten())

        return loop.Losses(len(labels), loss)

    state = loop.train(build, losses(*train), losses(*validation), settings, seed)
    state = {name.removeprefix(loop.PREFIX): value for name, value in state.items()}
    return state | _fit_novelty(state, validation, classes)


def _fit_novelty(state: State, rows: LabelledBlocks, classes: int) -> State:
    """Fit the class means and the shared covariance of a Mahalanobis distance (Lee et al., 2018)."""
    blocks, dimensions, _ = rows
    logits, embedding = forward(state, blocks, context_of(dimensions, blocks.shape[1]))
    predicted = logits.argmax(axis=2)
    class_means = np.zeros((classes, embedding.shape[2]), dtype=np.float32)
    for label in np.unique(predicted):
        class_means[label] = embedding[predicted == label].mean(axis=0)
    residuals = (embedding - class_means[predicted]).reshape(-1, embedding.shape[2])
    variances, axes = np.linalg.eigh(residuals.T @ residuals / len(residuals))
    whitening = (axes / np.sqrt(variances.clip(0) + 1e-4 * variances.mean() + 1e-12)).astype(np.float32)
    fitted: State = {"middles": class_means, "whitening": whitening}
    distances = _squared_distances(fitted, logits, embedding)
    return fitted | {"usual": np.quantile(distances, _FAMILIAR_QUANTILE, axis=0) + 1e-6}


def _squared_distances(state: State, logits: Floats, embedding: Floats) -> Floats:
    """Return each embedding's squared Mahalanobis distance from the mean of its predicted class."""
    return (((embedding - state["middles"][logits.argmax(axis=2)]) @ state["whitening"]) ** 2).sum(axis=2)


def predict(state: State, blocks: Floats, dimensions: Ints) -> tuple[Floats, Floats]:
    """Return the logits (N, T, functions), and the novelty (N, T) from 0 to 1."""
    logits, embedding = forward(state, blocks, context_of(dimensions, blocks.shape[1]))
    distances = _squared_distances(state, logits, embedding)
    return logits, (distances / state["usual"][: blocks.shape[1]] - 1).clip(0, 1)
