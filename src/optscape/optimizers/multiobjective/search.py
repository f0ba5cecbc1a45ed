"""One search for a front: local Gaussian processes choose among many offspring of a point on it."""

from collections import defaultdict
from functools import partial

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.gaussian_process import GaussianProcess
from optscape.optimizers.multiobjective.archive import FrontArchive
from optscape.optimizers.multiobjective.improvement import Improvement
from optscape.optimizers.objective import Objective

#: The models learn from the points that are nearest to the parent.
MODEL_POINTS = 70
#: Only so many constraints are modelled: those that the neighbours violate most often.
MOST_MODELLED = 6
#: Predictions are moved by this many deviations: objectives toward the better, constraints toward the worse.
OPTIMISM = 0.5
CAUTION = 0.5
GENERATIONS = 3
OFFSPRING = 70
SURVIVORS = 10
#: A batch grows by one point for every so many evaluations, up to the largest, since fits take the time.
BATCH_GROWTH = 80
LARGEST_BATCH = 6
UNSCREENED = 0.05
PROJECTION_STEPS = 2
REACH = 1.0


class FrontSearch:
    """Proposes and evaluates batches of points, for as long as the objective allows."""

    def __init__(self, objective: Objective, rng: np.random.Generator) -> None:
        self._objective, self._rng, self._space = objective, rng, objective.space
        self._archive, self._spent = FrontArchive(objective), 0
        self._models: dict[int, GaussianProcess] = defaultdict(partial(GaussianProcess, self._space))

    def start(self) -> None:
        """Evaluate a first point and a Latin hypercube, which for an unbounded variable lies close to it."""
        objective, rng, size = self._objective, self._rng, self._objective.dimension
        self._archive.add(objective.shared())
        centre = np.full(size, 0.5) if objective.x0 is None else objective.to_unit(objective.x0)
        if (count := min(2 * size + 2, 40) - len(self._archive.x)) > 0:
            design = (rng.random((size, count)).argsort().T + rng.random((count, size))) / count
            steps = self._space.first_steps
            design = np.where(steps < 1, centre + steps * (design - 0.5), design)
            self._evaluate(design if len(self._archive.x) else np.vstack([centre, design[1:]]))

    def step(self) -> None:
        """Evaluate one batch near one parent."""
        archive, rng, objective = self._archive, self._rng, self._objective
        archive.add(objective.shared())
        archive.forget(rng)
        count = max(objective.workers, min(1 + self._spent // BATCH_GROWTH, LARGEST_BATCH))
        if np.isinf(archive.y).all():
            self._evaluate(rng.random((count, objective.dimension)))
            return
        parent = archive.parent(rng)
        near = self._distances(archive.x, archive.x[parent]).argsort()[:MODEL_POINTS]
        points = self._screened(parent, near, count)
        unscreened = rng.random(count) < UNSCREENED
        if unscreened.any():
            parents = archive.x[[parent] * int(unscreened.sum())]
            points[unscreened] = self._offspring(parents, archive.x, self._space.first_steps / 2)
        before = len(archive.x)
        self._evaluate(points)
        archive.failures[parent] += (1 - (archive.front >= before).sum() / count) * np.sqrt(count)

    def _evaluate(self, points: Floats) -> None:
        self._spent += len(points)
        self._archive.add(self._objective.evaluate(self._objective.from_unit(points)))

    def _screened(self, parent: int, near: Ints, count: int) -> Floats:
        """Breed offspring on the models, and pick those that together promise the most hypervolume."""
        archive, (ideal, extent) = self._archive, self._archive.scale()
        constraints, x = self._fit(near), archive.x[near]
        front, centre = (archive.y[archive.front] - ideal) / extent, (archive.y[parent] - ideal) / extent
        mates = archive.x[archive.front[((front - centre) ** 2).sum(axis=1).argsort()[:SURVIVORS]]]
        mates = np.vstack([mates, x[:SURVIVORS]])
        reach = REACH * np.maximum(np.sqrt(((x - x[0]) ** 2).mean(axis=0)), 1e-9)
        improvement = Improvement(front, centre) if len(front) else None
        pool, y, violation = x[:0], front[:0], np.empty(0)

        def ranking() -> Ints:
            gain = improvement(y) if improvement else -y.sum(axis=1)
            return np.lexsort([-gain, violation])

        parents = np.vstack([x[:1]] * (SURVIVORS // 2) + [mates[: SURVIVORS // 2]])
        for generation in range(GENERATIONS):
            chosen = parents[self._rng.integers(len(parents), size=OFFSPRING)]
            new = self._on_equalities(
                self._offspring(chosen, mates, reach * 0.5**generation), constraints, reach
            )
            new = new[self._are_new(new, x)]
            predicted, excess = self._predict(new, constraints)
            pool, y = np.vstack([pool, new]), np.vstack([y, (predicted - ideal) / extent])
            violation = np.append(violation, excess)
            if not len(pool):
                return self._rng.random((count, x.shape[1]))
            parents = pool[(order := ranking())[:SURVIVORS]]
            mates = np.vstack([parents, mates[:SURVIVORS]])
        picked = [order[0]]
        while len(picked) < count:
            violation[picked[-1]], front = np.inf, np.vstack([front, y[picked[-1]]])
            improvement = Improvement(front, centre)
            picked.append(ranking()[0])
        return pool[picked]

    def _fit(self, near: Ints) -> Ints:
        """Fit the objectives' models, and those of the constraints that matter here, which it returns."""
        archive, size = self._archive, self._archive.y.shape[1]
        x, y, g = archive.x[near], archive.y[near], archive.g[near]
        for k in range(size):
            self._models[k].fit(x, y[:, k])
        usable = np.isfinite(y[:, 0])
        violated = (g > 0).sum(axis=0) + len(g) * archive.is_equality
        # One that no neighbour violates matters too if it is closer to zero than it varies.
        urgency = violated + (g[usable].max(axis=0) > -np.ptp(g[usable], axis=0))
        constraints = np.argsort(-urgency, kind="stable")[: min(MOST_MODELLED, np.count_nonzero(urgency))]
        for k in constraints:
            self._models[size + k].fit(x[usable], g[usable, k], centre=0)
        return constraints

    def _predict(self, x: Floats, constraints: Ints) -> tuple[Floats, Floats]:
        """The objectives at each point, and its violation of the inequalities."""
        archive, size = self._archive, self._archive.y.shape[1]

        def shifted(k: int, deviations: float) -> Floats:
            mean, deviation = self._models[k].predict(x)
            return self._models[k].unwarp((mean + deviations * deviation).clip(-200, 200))

        g = np.zeros((len(x), archive.g.shape[1]))
        for k in constraints[~archive.is_equality[constraints]]:
            g[:, k] = shifted(size + k, CAUTION)
        return np.column_stack([shifted(k, -OPTIMISM) for k in range(size)]), archive.violations(g)

    def _on_equalities(self, x: Floats, constraints: Ints, reach: Floats) -> Floats:
        """Move points to where the models of the equalities are zero, by Newton's method with one Jacobian."""
        size = self._archive.y.shape[1]
        models = [self._models[size + k] for k in constraints[self._archive.is_equality[constraints]]]
        if not models:
            return x

        def predicted(points: Floats) -> Floats:
            return np.column_stack([model.predict(points)[0] for model in models])

        steps = np.diag(1e-3 * reach * ~self._space.discrete)
        inverse = np.linalg.pinv(predicted(x[0] + steps) - predicted(x[:1])) @ steps
        for _ in range(PROJECTION_STEPS + 4):
            x = (x - predicted(x) @ inverse).clip(0, 1)
        return x

    def _offspring(self, parents: Floats, mates: Floats, reach: Floats) -> Floats:
        """Half move along a difference of mates, and so along the front. The others change some variables."""
        rng, space, (count, size) = self._rng, self._space, parents.shape
        first, second = mates[rng.integers(len(mates), size=(2, count))]
        noise = np.maximum(reach * 0.03 ** rng.random((count, 1)), 0.5 / space.levels) * rng.standard_normal(
            parents.shape
        )
        changed = rng.random(parents.shape) < rng.random((count, 1))
        changed[np.arange(count), rng.integers(size, size=count)] = True
        along, toward = rng.random((2, count, 1)) < 0.5
        difference = rng.uniform(-0.5, 1, (count, 1)) * (first - np.where(toward, parents, second))
        moved = parents + np.where(along, difference + 0.1 * noise, changed * noise)
        options = np.where(along, first, rng.random(parents.shape))
        switched = rng.random(parents.shape) < min(0.5, 1.5 / size)
        return space.snap(np.where(space.unordered, np.where(switched, options, parents), moved.clip(0, 1)))

    def _distances(self, x: Floats, centre: Floats) -> Floats:
        """The squared distances, in which any two options of a choice are equally far apart."""
        return (np.where(self._space.unordered, 0.5 * (x != centre), x - centre) ** 2).sum(axis=1)

    @staticmethod
    def _are_new(points: Floats, known: Floats) -> Ints:
        """The rows of `points` that differ from each other, and from the known ones."""
        rows = np.vstack([known, points]).round(12)
        first = np.unique(rows.view(f"V{rows.itemsize * rows.shape[1]}"), return_index=True)[1]
        return np.sort(first[first >= len(known)]) - len(known)
