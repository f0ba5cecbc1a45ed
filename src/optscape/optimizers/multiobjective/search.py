"""One search for a front: Gaussian processes choose among many offspring of a point on it."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.multiobjective.archive import FrontArchive
from optscape.optimizers.multiobjective.improvement import REFERENCE, Improvement
from optscape.optimizers.multiobjective.models import FrontModels
from optscape.optimizers.objective import Objective

#: The models learn from so many points around the parent.
MODEL_POINTS = 70
#: Offspring are bred on the models, for so many generations of so many, from so many survivors.
GENERATIONS = 3
OFFSPRING = 70
SURVIVORS = 10
#: A batch grows by one point for every so many evaluations, up to the largest, since fits take the time.
BATCH_GROWTH = 80
LARGEST_BATCH = 6
#: This share of the points are mutations that no model has screened, since the models may be wrong.
UNSCREENED = 0.05
#: This share of the steps are wide. Without them, the search stays on the first piece of a broken front.
WIDE_SHARE = 0.3
#: A wide step draws its spacing from this range. Its offspring move by at least so many spacings.
WIDE_SPACINGS = (0.01, 0.2)
WIDE_REACH = 4
#: Near an end of the front, the reference point moves away by a random factor up to this.
FARTHEST_REFERENCE = 5
#: The spacing of a local step, which only tells new points from known ones.
LOCAL_SPACING = 1e-12


class FrontSearch:
    """Proposes and evaluates batches of points, for as long as the objective allows.

    A *local* step refines the front near a parent. A *wide* step sees the space on a coarse grid, with one
    known point in each cell, and tries the empty cells in which its optimistic models see more of the front.
    """

    def __init__(self, objective: Objective, rng: np.random.Generator) -> None:
        self._objective, self._rng, self._space = objective, rng, objective.space
        self._archive, self._spent = FrontArchive(objective), 0
        self._local = FrontModels(self._space, self._archive, optimism=0.5, caution=0.5)
        self._wide = FrontModels(self._space, self._archive, optimism=1.5, caution=-0.5)

    def start(self) -> None:
        """Evaluate a first point and a Latin hypercube, which for an unbounded variable lies close to it."""
        objective, rng, size = self._objective, self._rng, self._objective.dimension
        self._archive.add(objective.shared())
        centre = np.full(size, 0.5) if objective.x0 is None else objective.to_unit(objective.x0)
        if (count := min(2 * size + 2, 40) - len(self._archive)) > 0:
            design = (rng.random((size, count)).argsort().T + rng.random((count, size))) / count
            steps = self._space.first_steps
            design = np.where(steps < 1, centre + steps * (design - 0.5), design)
            self._evaluate(design if len(self._archive) else np.vstack([centre, design[1:]]))

    def step(self) -> None:
        """Evaluate one batch near one parent."""
        archive, rng, objective = self._archive, self._rng, self._objective
        archive.add(objective.shared())
        archive.forget(rng)
        count = max(objective.workers, min(1 + self._spent // BATCH_GROWTH, LARGEST_BATCH))
        if np.isinf(archive.y).all():
            self._evaluate(rng.random((count, objective.dimension)))
            return
        parent, wide = archive.parent(rng), rng.random() < WIDE_SHARE
        if wide:
            spacing = np.exp(rng.uniform(*np.log(WIDE_SPACINGS))) * self._space.first_steps.max()
            points = self._screened(parent, count, self._wide, spacing)
        else:
            points = self._screened(parent, count, self._local, LOCAL_SPACING)
        if (unscreened := rng.random(count) < UNSCREENED).any():
            parents = archive.x[[parent] * int(unscreened.sum())]
            points[unscreened] = self._offspring(parents, archive.x, self._space.first_steps / 2)
        before = len(archive)
        self._evaluate(points)
        if not wide:
            archive.failures[parent] += (1 - (archive.front >= before).sum() / count) * np.sqrt(count)

    def _evaluate(self, points: Floats) -> None:
        self._spent += len(points)
        self._archive.add(self._objective.evaluate(self._objective.from_unit(points)))

    def _screened(self, parent: int, count: int, models: FrontModels, spacing: float) -> Floats:
        """Breed offspring on the models, and pick those that together promise the most hypervolume."""
        archive, (ideal, extent) = self._archive, self._archive.scale()
        models.fit(near := archive.neighbours(parent, MODEL_POINTS, spacing))
        x, scaled = archive.x[near], (archive.y - ideal) / extent
        front, centre, reference = scaled[archive.front], scaled[parent], np.full(len(ideal), REFERENCE)
        if parent in archive.ends():
            # Between two whole numbers, say, the front may make a step that is longer than its extent.
            reference *= FARTHEST_REFERENCE ** self._rng.random()
        if models is self._wide:
            # Another piece of the front may lie far beyond the ends of this one.
            usable = scaled[near][np.isfinite(scaled[near, 0])]
            reference = np.maximum(reference, np.quantile(usable, 0.8, axis=0))
        mates = archive.x[archive.front[((front - centre) ** 2).sum(axis=1).argsort()[:SURVIVORS]]]
        mates = np.vstack([mates, x[:SURVIVORS]])
        reach = np.maximum(np.sqrt(((x - x[0]) ** 2).mean(axis=0)), max(1e-9, WIDE_REACH * spacing))
        improvement = Improvement(front, centre, reference) if len(front) else None
        pool, y, violation = x[:0], front[:0], np.empty(0)

        def ranking() -> Ints:
            gain = improvement(y) if improvement else -y.sum(axis=1)
            return np.lexsort([-gain, violation])

        parents = np.vstack([x[:1]] * (SURVIVORS // 2) + [mates[: SURVIVORS // 2]])
        for generation in range(GENERATIONS):
            chosen = parents[self._rng.integers(len(parents), size=OFFSPRING)]
            new = models.on_equalities(self._offspring(chosen, mates, reach * 0.5**generation), reach)
            firsts = archive.first_in_each_cell(np.vstack([x, new]), spacing) - len(x)
            predicted, excess = models.predict(new := new[firsts[firsts >= 0]])
            pool, y = np.vstack([pool, new]), np.vstack([y, (predicted - ideal) / extent])
            violation = np.append(violation, excess)
            if not len(pool):
                return self._rng.random((count, x.shape[1]))
            parents = pool[(order := ranking())[:SURVIVORS]]
            mates = np.vstack([parents, mates[:SURVIVORS]])
        picked = [order[0]]
        while len(picked) < count:
            violation[picked[-1]], front = np.inf, np.vstack([front, y[picked[-1]]])
            improvement = Improvement(front, centre, reference)
            picked.append(ranking()[0])
        return pool[picked]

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
