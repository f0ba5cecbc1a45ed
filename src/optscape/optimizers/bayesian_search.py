"""One run of `Bayesian`, without noise and with it."""

import math

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints
from optscape.optimizers.archive import Archive
from optscape.optimizers.bayesian_models import Models
from optscape.optimizers.candidates import Region, ranked_candidates
from optscape.optimizers.cells import cell_widths
from optscape.optimizers.gaussian_process import distinct_rows, log_expected_improvement
from optscape.optimizers.objective import Objective

#: The most distinct points in a model. Beyond that, the global one has so many of the nearest and a sample.
MOST_POINTS = 100
NEAREST_POINTS = 20
#: The most evaluations that are remembered. Then only so many of the nearest to the centre are kept.
MOST_EVALUATIONS = 1000
KEPT_EVALUATIONS = 666
#: Candidates are bred from so many of the best points.
PARENTS = 5

#: Under noise, the centre moves to the lowest mean plus so many deviations of the finest model,
CAUTION = 0.7
#: or to an evaluated point that the global model finds better by so many deviations.
GLOBAL_CAUTION = 2.0
#: It must be feasible with this chance.
SURELY_FEASIBLE = 0.9
#: The local model takes in more points while its noise is above this share of its values' deviation.
NOISE_SHARE = 0.3
LOCAL_GROWTH = 1.15
LOCAL_SHRINKAGE = 0.9
#: A fit serves one more point for every so many evaluations, up to a limit, since each tells less and less.
EVALUATIONS_PER_POINT = 40
MOST_POINTS_PER_FIT = 4


class BayesianSearch:
    """The state of a run, in the unit cube. Its *centre* is the best point."""

    noisy = False

    def __init__(self, objective: Objective, rng: np.random.Generator, local_share: float) -> None:
        self._objective, self._space, self._rng = objective, objective.space, rng
        self._archive = Archive(objective)
        self._global, self._local = Models(self._space, self.noisy), Models(self._space, self.noisy)
        self._local_share, self._local_turns = local_share, 0.0
        size = objective.dimension
        self._first_local_step = 4 * size + 9
        self._local_size = self._least_local_size = min(3.0 * size + 10, MOST_POINTS)
        self._centre = np.empty(0)

    def step(self) -> None:
        """Fit the global or the local models, and evaluate the points that they suggest."""
        archive = self._archive
        archive.add(self._objective.shared())
        if not len(self._centre):
            self._evaluate(self._design())
        if not (self.noisy and len(self._centre)):
            self._centre = archive.x[archive.ranking()[0]]
        if len(archive) > MOST_EVALUATIONS:
            archive.keep(np.sort(self._distances(archive.x).argsort(kind="stable")[:KEPT_EVALUATIONS]))

        self._local_turns += self._local_share * (len(archive) >= self._first_local_step)
        local = self._local_turns >= 1
        self._local_turns -= local
        models, (included, reach) = self._local if local else self._global, self._neighbourhood(local)
        ranking = archive.ranking()
        models.fit(archive, rows := ranking[included[ranking]])
        low, high = (self._centre - reach).clip(0, 1), (self._centre + reach).clip(0, 1)
        self._explore(models, rows, Region(low, high, np.minimum(high - low, 2 * models.value.lengths)))

    def _explore(self, models: Models, rows: Ints, region: Region) -> None:
        """Evaluate where the expected improvement, times the chance of being feasible, is largest."""
        model, batch = models.value, list[Floats]()
        best = model.warp(models.y[0]) if self._archive.feasible[rows[0]] else None

        def score(points: Floats) -> Floats:
            if best is None and models.constraints:
                return models.log_feasible(points)
            mean, deviation = model.predict(points)
            # What the model takes for noise is ruggedness, and a lucky value stays.
            gain = log_expected_improvement((best or 0) - mean, np.hypot(deviation, model.noise))
            return gain + models.log_feasible(points)

        for _ in range(self._objective.workers):
            if batch:
                models.assume(batch[-1])
                best = best if best is None else min(best, model.predict(batch[-1][None])[0][0])
            points = ranked_candidates(score, models.x[:PARENTS], region, self._space, self._rng)
            new = (
                x for x in points if x not in self._archive and not any((x == other).all() for other in batch)
            )
            batch.append(next(new, self._space.snap(self._rng.random(points[:1].shape))[0]))
        self._evaluate(np.array(batch))

    def _design(self) -> Floats:
        """The start and a Latin hypercube around it, as far as the evaluations so far leave a need."""
        objective, space, rng = self._objective, self._space, self._rng
        count = max(min(objective.dimension + 3, objective.left // 4 + 1) - len(self._archive), 0)
        count += -count % objective.workers
        strata = rng.permuted(np.tile(np.arange(count), (objective.dimension, 1)), axis=1).T
        design = (strata + rng.random(strata.shape)) / max(count, 1)
        if objective.x0 is None:
            start = np.where(space.unordered, rng.random(objective.dimension), 0.5)
        else:
            start = objective.to_unit(objective.x0)
        low, high = (start - space.first_steps).clip(0, 1), (start + space.first_steps).clip(0, 1)
        design = low + design * (high - low)
        for k in np.flatnonzero(space.unordered):
            options = np.resize(rng.permutation(int(space.levels[k])), count)
            design[:, k] = (options[strata[:, k]] + 0.5) / space.levels[k]
        if start not in self._archive:
            design[:1] = start
        return space.snap(design)

    def _neighbourhood(self, local: bool) -> tuple[Bools, Floats]:
        """Which evaluations a model learns from, and how far from the centre it may suggest points."""
        x, (first, group) = self._archive.x, distinct_rows(self._archive.x)
        chosen, reach = np.ones(len(first), bool), self._space.first_steps
        # Ties go by age, since `first` is sorted by value and so by the order of the options.
        nearest = np.lexsort([first, self._distances(x[first])])
        if local:
            chosen[nearest[int(self._local_size) :]] = False
            extent = np.abs(x[first[chosen]] - self._centre).max(axis=0)
            reach = np.maximum(extent, cell_widths(self._space, self._centre))
        elif len(first) > MOST_POINTS:
            others = nearest[NEAREST_POINTS:]
            chosen[self._rng.choice(others, len(first) - MOST_POINTS, replace=False)] = False
        return chosen[group], reach

    def _distances(self, points: Floats) -> Floats:
        """How far points are from the centre, where each variable counts as much as it matters."""
        offsets = points - self._centre
        offsets = np.where(self._space.unordered, np.abs(offsets) > 1e-9, offsets)
        return np.linalg.norm(offsets / self._global.value.lengths, axis=1)

    def _evaluate(self, points: Floats) -> None:
        # A point may be moved to satisfy known constraints. The models learn the value of asking for it.
        self._archive.add(self._objective.evaluate(self._objective.from_unit(points)), points)


class NoisySearch(BayesianSearch):
    """A run whose centre is the best point by the models' estimate."""

    noisy = True
    _lowest = math.inf

    def _explore(self, models: Models, rows: Ints, region: Region) -> None:
        """Move the centre, and evaluate where the expected improvement on its uncertain value is largest."""
        model, local, spent = models.value, models is self._local, len(self._archive)
        self._move_centre(models, region, finest=local or spent < self._first_local_step)
        if local and models.y.max() < np.inf:
            blurred = model.noise > NOISE_SHARE * model.warp(models.y).std()
            growth = LOCAL_GROWTH if blurred else LOCAL_SHRINKAGE
            self._local_size = min(max(growth * self._local_size, self._least_local_size), MOST_POINTS)
        # A global step looks for a gain that stands out from the noise. Finer ones are for local steps.
        least_gain = 0 if local else model.noise
        hopeful = models.log_feasible(self._centre[None])[0] > math.log(0.1)

        def score(points: Floats) -> Floats:
            mean, deviation = model.predict(points, against=self._centre)
            gain = log_expected_improvement(-mean - least_gain, deviation)
            return hopeful * gain + models.log_feasible(points)

        parents = np.vstack([self._centre, models.x[model.predict(models.x)[0].argsort()[: PARENTS - 1]]])
        points = ranked_candidates(score, parents, region, self._space, self._rng)
        batch, count = [points[0]], min(1 + spent // EVALUATIONS_PER_POINT, MOST_POINTS_PER_FIT)
        while len(batch) < max(self._objective.workers, count):
            models.assume(batch[-1])
            batch.append(points[score(points).argmax()])
        # Once the local model is full, only repeats make it more precise.
        batch *= 1 + spent // (2 * MOST_POINTS) * (self._local_size == MOST_POINTS)
        if models.y[0] < self._lowest:
            # A record that the model does not believe is an outlier or a narrow basin. A repeat tells which.
            self._lowest = models.y[0]
            if model.warp(models.y[0]) < model.predict(models.x[:1])[0][0] - 3 * model.noise:
                batch.insert(0, models.x[0])
        self._evaluate(np.array(batch))

    def _move_centre(self, models: Models, region: Region, finest: bool) -> None:
        """Only the finest model may move it to a point that was not evaluated, and not near a constraint."""

        def merit(points: Floats) -> Floats:
            mean, deviation = models.value.predict(points, against=None if finest else self._centre)
            feasible = models.log_feasible(points)
            bound = mean + (CAUTION if finest else GLOBAL_CAUTION) * deviation
            return np.where(feasible > math.log(SURELY_FEASIBLE), -bound, feasible - 1e6)

        points = np.vstack([self._centre, models.x[models.y < np.inf]])
        points = points[np.unique(-merit(points), return_index=True)[1][:PARENTS]]
        if finest and not models.constraints:
            points = np.vstack([points, ranked_candidates(merit, points, region, self._space, self._rng)[:1]])
        self._centre = points[merit(points).argmax()]
        self._objective.recommend(self._objective.from_unit(self._centre))
