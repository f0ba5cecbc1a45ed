"""Deep-ELA's self-supervised task: two samples of one random function should get the same features."""

from collections.abc import Iterator
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from torch.utils.checkpoint import checkpoint

from optscape.problems.generated import random_values
from optscape.representations.deep_ela.architecture import Architecture
from optscape.representations.deep_ela.tokens import neighbourhoods, tokens
from optscape.training.layers import perceptron

# At each step the teacher's weights move this fraction of the way to the student's.
_TEACHER_RATE = 0.01
_SHARE_WITH_TWO_OBJECTIVES = 0.25
# The activations of at most so many tokens of each view are held at a time.
_TOKENS_AT_ONCE = 10_000


class Contrastive(nn.Module):
    """The encoder with a student head, and a teacher head that is the student's moving average."""

    def __init__(self, encoder: nn.Module, features: int, temperature: float) -> None:
        super().__init__()
        self.encoder, self.temperature = encoder, temperature
        self.student = perceptron([features, 8 * features, 2 * features], batch_norm=True)
        self.teacher = deepcopy(self.student).requires_grad_(False)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        """Return the symmetric InfoNCE loss, with the batch's other functions as negatives."""
        features = self._encode(first), self._encode(second)
        with torch.no_grad():
            for follower, leader in zip(self.teacher.parameters(), self.student.parameters(), strict=True):
                follower.lerp_(leader, _TEACHER_RATE)
            keys = [normalize(self.teacher(view)) for view in features]
        queries, same = [normalize(self.student(view)) for view in features], torch.arange(len(first))
        losses = [cross_entropy(queries[i] @ keys[1 - i].T / self.temperature, same) for i in (0, 1)]
        return (losses[0] + losses[1]) / 2

    def _encode(self, view: Tensor) -> Tensor:
        """Encode a view. A large one goes in parts, whose activations the backward pass computes again.

        The encoder treats each sample alone, so the gradient is that of the whole batch.
        """
        parts = view.split(max(1, _TOKENS_AT_ONCE // view.shape[1]))
        if len(parts) == 1:
            return self.encoder(view)
        return torch.cat([checkpoint(self.encoder, part, use_reentrant=False) for part in parts])


def paired_views(
    count: int, architecture: Architecture, points_per_dimension: int, rng: np.random.Generator
) -> Iterator[Tensor]:
    """Yield the tokens of two samples of the same `count` random functions, each under its own rotations.

    The functions share the points of a sample. Rotations keep distances, so they also share its neighbours.
    """
    slots, k, _, _, stride, _ = architecture
    # All have one shape, or the number of variables alone would tell the functions apart.
    objectives = 1 + int(rng.random() < _SHARE_WITH_TWO_OBJECTIVES)
    dimension = int(rng.integers(2, slots - objectives + 1))
    x = rng.uniform(-5, 5, (2 * points_per_dimension * dimension, dimension)).astype(np.float32)
    y = random_values(count * objectives, x, rng).reshape(count, objectives, -1).mT
    for points, values in zip(np.split(x, 2), np.split(y, 2, axis=1), strict=True):
        rotations = np.linalg.qr(rng.standard_normal((count, dimension, dimension), dtype=np.float32))[0]
        yield tokens((rotations @ points.T).mT, values, neighbourhoods(points[None], k, stride), slots, rng)
