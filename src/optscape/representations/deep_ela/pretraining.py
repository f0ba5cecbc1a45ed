"""Deep-ELA's self-supervised task: two samples of one random function should get the same features."""

from collections.abc import Iterator
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

from optscape.core.arrays import Floats
from optscape.problems.generated import random_function, usable
from optscape.training.layers import perceptron

# At each step the teacher's weights move this fraction of the way to the student's.
_TEACHER_RATE = 0.01
_SHARE_WITH_TWO_OBJECTIVES = 0.25


class Contrastive(nn.Module):
    """The encoder with a student head, and a teacher head that is the student's moving average."""

    def __init__(self, encoder: nn.Module, features: int, temperature: float) -> None:
        super().__init__()
        self.encoder, self.temperature = encoder, temperature
        self.student = perceptron([features, 8 * features, 2 * features], batch_norm=True)
        self.teacher = deepcopy(self.student).requires_grad_(False)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        """Return the symmetric InfoNCE loss, with the batch's other functions as negatives."""
        features = self.encoder(first), self.encoder(second)
        with torch.no_grad():
            for follower, leader in zip(self.teacher.parameters(), self.student.parameters(), strict=True):
                follower.lerp_(leader, _TEACHER_RATE)
            keys = [normalize(self.teacher(view)) for view in features]
        queries, same = [normalize(self.student(view)) for view in features], torch.arange(len(first))
        losses = [cross_entropy(queries[i] @ keys[1 - i].T / self.temperature, same) for i in (0, 1)]
        return (losses[0] + losses[1]) / 2


def paired_samples(
    count: int, slots: int, points_per_dimension: int, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Yield two samples (x, y) of the same `count` random functions, each under its own rotations."""
    # All have one shape, or the number of variables alone would tell the functions apart.
    objectives = 1 + int(rng.random() < _SHARE_WITH_TWO_OBJECTIVES)
    dimension = int(rng.integers(2, slots - objectives + 1))
    x = rng.uniform(-5, 5, (count, 2 * points_per_dimension * dimension, dimension))
    y = np.array([[_values(points, rng) for _ in range(objectives)] for points in x]).mT
    for half in (np.s_[:, ::2], np.s_[:, 1::2]):
        rotations = np.linalg.qr(rng.normal(size=(count, dimension, dimension)))[0]
        yield x[half] @ rotations, y[half]


def _values(x: Floats, rng: np.random.Generator) -> Floats:
    """Draw random functions until one has usable values at x, and return those."""
    while not usable(values := random_function(x.shape[1], rng)(x)):
        pass
    return values
