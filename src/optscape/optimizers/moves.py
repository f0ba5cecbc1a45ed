"""The moves of `steady_state`, and their choice by recent success.

A move's step is a weighted sum of ranked points, so the random numbers of many generations are drawn at once.
"""

from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats, Ints

#: The share of the population from which a move draws the good member that pulls it.
ELITE_SHARE = 0.18
#: The share of the population whose mean is its centroid.
CENTROID_SHARE = 0.4
#: How often a difference of two members takes a replaced one as its second.
ARCHIVE_RATE = 0.56
#: So many random members span one draw from the population's Gaussian.
GAUSSIAN_MEMBERS = 8
#: The chance that a run of adjacent variables takes in one more.
ADJACENT_RATE = 0.25
#: A jump's standard deviation lies between this share of the box and `JUMP_DECADES` below it.
LARGEST_JUMP = 0.6
JUMP_DECADES = 2.2
#: How often a trial that leaves the box is put on the wall, and not halfway to it.
WALL_RATE = 0.25

#: The standard deviation of the logarithm of a step's length.
LENGTH_NOISE = 0.2
LENGTH_LEARNING_RATE = 0.06
#: Short steps succeed more often than they deserve, so a success counts as that of a longer step.
LENGTH_BIAS = 0.23
LENGTH_MEMORY = 0.95
LOG_LENGTH_LIMITS = -1.0, 0.7
#: How much of a move's record is kept from one plan to the next.
SUCCESS_MEMORY = 0.8
#: A move that never succeeds counts as having this share of the mean rate of success.
LEAST_SUCCESS = 0.3


class Move(NamedTuple):
    """A way of making a trial from a parent."""

    #: Its weight among moves that succeed equally often.
    prior: float
    #: The parent's rank is a uniform draw to this power, so above 1 good members are preferred.
    greed: float = 1
    #: Whether the parent is the best point of the whole run, which may be another solver's.
    from_incumbent: bool = False
    #: The step's parts: toward a good member, toward the centroid, a difference of two members, and a
    #: draw from the population's Gaussian.
    pull: float = 0
    centring: float = 0
    difference: float = 0
    gaussian: float = 0
    #: How often the difference is turned so that it points from the worse member to the better.
    downhill: float = 0
    #: The share of the variables that change. With 0, a few adjacent ones do.
    crossover: float = 0
    #: Whether each variable's step is stretched at random, which keeps the population from going flat.
    scatters: bool = False
    #: Whether the step has a random scale of its own, which does not shrink with the population.
    jumps: bool = False
    #: How often the trial competes with the worst member, and not with its parent.
    elitism: float = 0


MOVES = {
    "current to best": Move(
        0.9, 0.8, pull=0.7, centring=0.17, difference=0.7, downhill=0.4, crossover=0.92, elitism=0.35
    ),
    "difference": Move(1.4, 3.7, centring=0.2, difference=0.73, downhill=0.6, crossover=0.93, elitism=0.87),
    "gaussian": Move(
        1.5, 2.2, centring=0.66, difference=0.38, gaussian=0.84, downhill=0.85, crossover=1, elitism=0.86
    ),
    "scatter": Move(0.8, 2.4, centring=0.48, difference=0.3, crossover=0.84, scatters=True, elitism=0.12),
    "crossover": Move(0.7, 1.7, pull=1.13, difference=0.13, crossover=0.36, elitism=0.08),
    "few variables": Move(0.8, 2.5, pull=0.58, difference=0.74, elitism=0.09),
    "jump": Move(1.35, 3, jumps=True, elitism=0.16),
    "few variables of the incumbent": Move(0.25, from_incumbent=True, pull=0.62, difference=0.43),
    "jump of the incumbent": Move(0.13, from_incumbent=True, jumps=True),
}
_TABLE = np.array(list(MOVES.values()), dtype=float)


class Plan(NamedTuple):
    """The next n trials, for points that are laid out as in `Population.points`.

    A trial is `points[parent] + factors * (weights @ points) + jumps`.
    """

    moves: Ints
    #: The logarithm of each step's length, relative to what is usual for its move.
    stretches: Floats
    parents: Ints
    weights: Floats
    factors: Floats
    jumps: Floats
    #: The share (n, 1) of the way from its parent to a wall that a trial may go.
    reaches: Floats
    #: Whether it competes with the worst member.
    elitist: list[bool]


class Planner:
    """Plans the trials of a population, and learns which moves and lengths of step succeed."""

    def __init__(self, size: int, dimension: int, rng: np.random.Generator) -> None:
        self.size, self.dimension, self.rng = size, dimension, rng
        self.rewards, self.trials, self.log_lengths = np.zeros((3, len(MOVES)))
        self._centroid = np.zeros(2 * size + 1)
        best = max(2, int(CENTROID_SHARE * size))
        self._centroid[:best] = 1 / best

    def plan(self, count: int) -> Plan:
        """Draw the moves, parents and steps of so many trials."""
        rates = (self.rewards + 0.1) / (self.trials + 1)
        shares = (Move(*_TABLE.T).prior * (rates + LEAST_SUCCESS * rates.mean())).cumsum()
        choice, rank, wall, rival = self.rng.random((4, count))
        moves = shares[:-1].searchsorted(choice * shares[-1])
        move = Move(*_TABLE[moves].T)
        parents = np.where(move.from_incumbent, 2 * self.size, self.size * rank**move.greed).astype(np.int64)
        stretches = LENGTH_NOISE * self.rng.standard_normal(count)
        weights = self._weights(move, parents, np.exp(stretches), np.exp(stretches + self.log_lengths[moves]))
        reaches = np.where(wall < WALL_RATE, 1, 0.5)[:, None]
        elitist = (rival < move.elitism).tolist()
        return Plan(
            moves, stretches, parents, weights, *self._factors_and_jumps(move, count), reaches, elitist
        )

    def learn(self, plan: Plan, rewards: Floats) -> None:
        """Take in the rewards, from 0 to 1, of a plan's trials."""
        earned = np.bincount(plan.moves, rewards, len(MOVES))
        stretched = np.bincount(plan.moves, rewards * (plan.stretches + LENGTH_BIAS), len(MOVES))
        self.rewards = SUCCESS_MEMORY * self.rewards + earned
        self.trials = SUCCESS_MEMORY * self.trials + np.bincount(plan.moves, minlength=len(MOVES))
        moved = LENGTH_MEMORY * self.log_lengths + LENGTH_LEARNING_RATE * stretched / (earned + 1)
        self.log_lengths = moved.clip(*LOG_LENGTH_LIMITS)

    def _weights(self, move: Move, parents: Ints, stretch: Floats, length: Floats) -> Floats:
        size, count = self.size, len(parents)
        good, first, second, turn, archived, replaced = self.rng.random((6, count))
        first = (size * first).astype(np.int64)
        second = (first + 1 + ((size - 1) * second).astype(np.int64)) % size
        first, second = np.where((turn < move.downhill) & (first > second), (second, first), (first, second))
        second = np.where(archived < ARCHIVE_RATE, size * (1 + replaced), second)
        pull, difference = move.pull * stretch, move.difference * length
        spanning = size * self.rng.random((GAUSSIAN_MEMBERS, count))
        normal = self.rng.standard_normal(spanning.shape) * (move.gaussian * length / GAUSSIAN_MEMBERS**0.5)
        columns = np.array([parents, good * max(2, ELITE_SHARE * size), first, second, *spanning], np.int64)
        terms = np.array([-pull - move.centring, pull, difference, -difference, *normal])
        weights = np.outer(move.centring - normal.sum(axis=0), self._centroid)
        np.add.at(weights, (np.arange(count), columns), terms)
        return weights

    def _factors_and_jumps(self, move: Move, count: int) -> tuple[Floats, Floats]:
        shape = count, self.dimension
        start, scale = self.rng.random((2, count, 1))
        offsets = (np.arange(self.dimension) - (self.dimension * start).astype(np.int64)) % self.dimension
        adjacent = np.where(move.crossover, 1, self.rng.geometric(1 - ADJACENT_RATE, count))
        changed = (offsets < adjacent[:, None]) | (
            self.rng.random(shape) < np.reshape(move.crossover, (-1, 1))
        )
        normal = self.rng.standard_normal(shape) * changed
        sigmas = np.reshape(move.jumps, (-1, 1)) * LARGEST_JUMP * 10 ** (-JUMP_DECADES * scale**2)
        return changed + np.reshape(move.scatters, (-1, 1)) * normal, sigmas * normal
