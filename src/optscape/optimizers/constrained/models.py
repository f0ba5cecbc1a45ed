"""A quadratic model of each output of a function: its value or residuals, and its constraints.

Each refit changes a model as little as it can, as in Powell's NEWUOA, by Gaussian process regression with the
last model as the prior mean. The prior allows for terms beyond the quadratic, so distant points count for
less. An output that depends on few variables is modelled in those alone, and is learned from a few points.
"""

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints

#: An output with at most so many variables gets a regression of its own, unless there are too many such.
MOST_SPARSE_VARIABLES = 10
MOST_SPARSE_OUTPUTS = 250
#: Outputs whose Hessians would hold more numbers than this get linear models.
MOST_CURVATURES = 400_000
# Prior variances in units of the trust region, relative to that of a general change of the Hessian.
GRADIENT_PRIOR = 1e9
SCALE_PRIOR = 10.0  # a change of the Hessian's overall scale
ISOTROPIC_PRIOR = 1.0  # a change that is the same in all directions
DIAGONAL_PRIOR = 3.0  # a change of its diagonal
CUBIC_PRIOR = 0.02  # a cubic term
THIRD_ORDER = 3e-6  # an error that grows as |z|³
FOURTH_ORDER = 1e-6  # an error that grows as |z|⁴
#: A model is fitted to at most so many points for each variable.
POINTS_PER_VARIABLE = 5


def model_points(variables: int) -> int:
    """How many of the nearest points a model in so many variables is fitted to."""
    return min(
        (variables + 1) * (variables + 2) // 2 + 1, POINTS_PER_VARIABLE * variables + 2, variables + 50
    )


class Block:
    """The models of g groups of q outputs. The outputs of a group share k variables, and so one regression.

    Parameters
    ----------
    outputs : ndarray of shape (g, q)
        The index of each output.
    depends : ndarray of shape (g, D)
        Which variables each group depends on.
    """

    def __init__(self, outputs: Ints, depends: Bools) -> None:
        (groups, count), size = outputs.shape, max(int(depends.sum(axis=1).max()), 1)
        self.outputs, self._dimension = outputs, depends.shape[1]
        # A group with fewer than k variables is padded with others, which `_used` turns to zero.
        self.variables = np.argsort(~depends, axis=1, kind="stable")[:, :size]
        self._used = np.take_along_axis(depends, self.variables, axis=1)
        self._pairs = (self.variables[:, :, None] * self._dimension + self.variables[:, None]).ravel()
        self._groups = np.arange(groups)[:, None]
        self.gradients = np.zeros((groups, count, size))
        curved = count == 1 or count * size**2 <= MOST_CURVATURES
        self._hessians = np.zeros((groups, count, size, size)) if curved else None
        self._system = np.eye(size)[None]

    def bend(self, step: Floats) -> Floats:
        """By how much the gradients change over a step."""
        if self._hessians is None:
            return np.zeros_like(self.gradients)
        flat = self._hessians.reshape(len(self.outputs), -1, self.variables.shape[1])
        return (flat @ step[self.variables][:, :, None]).reshape(self.gradients.shape)

    def curvature(self, weights: Floats) -> Floats:
        """The weighted sum (D, D) of the Hessians."""
        if self._hessians is None:
            return np.zeros((self._dimension, self._dimension))
        return self._summed(weights[self.outputs][:, None] @ self._hessians.reshape(*self.outputs.shape, -1))

    def refit(self, steps: Floats, changes: Floats, new: Bools, shape: Floats, noise: float) -> None:
        """Fit the `new` ones of the changes (n, outputs) over the steps (n, D), as in `Models.refit`."""
        size, groups = self.variables.shape[1], self._groups
        own = shape.ravel()[self._pairs].reshape(-1, size, size) * (
            self._used[..., None] * self._used[:, None]
        )
        own.reshape(len(own), -1)[:, :: size + 1] += ~self._used
        self._axes = np.linalg.cholesky(own)
        to_z, scales = np.linalg.inv(self._axes), np.sqrt(own.diagonal(0, 1, 2))[:, None]
        moves = steps[:, self.variables].swapaxes(0, 1) * self._used[:, None]
        z = moves @ to_z.mT
        norms = np.einsum("gik,gik->gi", z, z)
        norms[(norms < 1e-20) | ~new[:, self.outputs].any(axis=2).T] = np.inf
        nearest = norms.argsort(axis=1)[:, : model_points(size)]
        z, norms, count = z[groups, nearest], norms[groups, nearest], nearest.shape[1]
        # Each equation is divided by |z|², which also removes the points that are of no use.
        inverse, lengths = 1 / norms[:, :, None], np.sqrt(np.where(norms < np.inf, norms, 0))
        moves, directions = moves[groups, nearest], z * np.sqrt(inverse)
        errors = changes[nearest[:, :, None], self.outputs[:, None]] - moves @ self.gradients.mT
        if self._hessians is not None:
            old = _quadratic_forms(self._hessians, moves) / 2
            errors = np.concatenate([errors - old, old], axis=2)

        cosines, squares = directions @ directions.mT, (moves / scales) ** 2 * inverse
        used = lengths > 0
        covariance = cosines * cosines * (1 + CUBIC_PRIOR * (z @ z.mT))
        covariance += (
            DIAGONAL_PRIOR * squares @ squares.mT + ISOTROPIC_PRIOR * used[..., None] * used[:, None]
        )
        self._system = system = np.zeros((len(z), count + size, count + size))
        system[:, :count, :count], system[:, :count, count:] = covariance, z * inverse
        system[:, count:, :count] = system[:, :count, count:].mT
        diagonal = system.reshape(len(z), -1)[:, :: count + size + 1]
        diagonal[:, :count] += lengths**2 * (THIRD_ORDER + FOURTH_ORDER * lengths**2) + (noise / norms) ** 2
        diagonal[:, :count] += 1e-11
        diagonal[:, count:] = -1 / GRADIENT_PRIOR
        sides = np.zeros((len(z), count + size, errors.shape[2]))
        sides[:, :count] = errors * inverse
        solved = np.linalg.solve(system, sides)

        if self._hessians is not None:
            outputs = self.outputs.shape[1]
            old, solved, of_old = sides[..., outputs:], solved[..., :outputs], solved[..., outputs:]
            prior = (old * old).sum(axis=1) / (SCALE_PRIOR * count) + 1e-300
            growth = ((old * solved).sum(axis=1) / ((old * of_old).sum(axis=1) + prior)).clip(-1, 1)
            solved = solved - of_old * growth[:, None]
            weights, units = 2 * solved[:, :count].mT, directions @ to_z
            self._hessians *= 1 + growth[..., None, None]
            flat = self._hessians.reshape(*self.outputs.shape, -1)
            flat += _sums_of_squares(weights, units)
            flat[..., :: size + 1] += weights @ (DIAGONAL_PRIOR * squares / scales**2)
            metric = (to_z.mT @ to_z * self._used[:, None]).reshape(len(z), 1, -1)
            flat += ISOTROPIC_PRIOR * (weights @ used[..., None]) * metric
        self.gradients += solved[:, count:].mT @ to_z
        self._to_z = to_z

    def uncertainty(self, weights: Floats) -> tuple[Floats, Floats]:
        """The covariance (D, D) of the weighted gradient, and the variances (D,) for good points."""
        size = self.variables.shape[1]
        if self._hessians is None:
            sizes = np.abs(self.gradients @ self._axes).sum(axis=2)
        else:
            # The Frobenius norm of AᵀHA, from one product for all outputs.
            turned = self._hessians.reshape(len(self.outputs), -1, size) @ (self._axes @ self._axes.mT)
            turned = turned.reshape(self._hessians.shape)
            sizes = np.sqrt(np.abs(np.einsum("gqij,gqji->gq", turned, turned)))
        variances = ((sizes * weights[self.outputs]) ** 2).sum(axis=1)[:, None] * self._used
        sides = np.eye(self._system.shape[1])[:, -size:]
        covariances = (
            -np.linalg.solve(self._system, sides)[:, -size:] * variances[:, None] * self._used[..., None]
        )
        totals = np.bincount(self.variables.ravel(), variances.ravel(), self._dimension).astype(float)
        return self._summed(self._to_z.mT @ covariances @ self._to_z), totals

    def _summed(self, matrices: Floats) -> Floats:
        size = self._dimension
        return np.bincount(self._pairs, matrices.ravel(), size * size).astype(float).reshape(size, size)


def _quadratic_forms(hessians: Floats, vectors: Floats) -> Floats:
    """vᵀHv as (g, n, q), for Hessians (g, q, k, k) and vectors (g, n, k)."""
    groups, count, size, _ = hessians.shape
    if count > size:
        return _outer_squares(vectors) @ hessians.reshape(groups, count, -1).mT
    bends = hessians.reshape(groups, -1, size) @ vectors.mT
    return np.einsum("gqki,gik->giq", bends.reshape(groups, count, size, -1), vectors)


def _sums_of_squares(weights: Floats, vectors: Floats) -> Floats:
    """Σ w·vvᵀ as (g, q, k²), for weights (g, q, n) and vectors (g, n, k)."""
    groups, count, points = weights.shape
    if count > vectors.shape[2]:
        return weights @ _outer_squares(vectors)
    scaled = (weights[:, :, None] * vectors.mT[:, None]).reshape(groups, -1, points)
    return (scaled @ vectors).reshape(groups, count, -1)


def _outer_squares(vectors: Floats) -> Floats:
    """vvᵀ as (g, n, k²). With more outputs than variables, one product with these is the faster way."""
    return (vectors[..., None] * vectors[..., None, :]).reshape(*vectors.shape[:2], -1)


class Models:
    """The models of all outputs around a centre, and the recent points that they are fitted to.

    Parameters
    ----------
    x : ndarray of shape (D,)
        The first centre.
    values : ndarray of shape (outputs,)
        The outputs there.
    depends : ndarray of shape (outputs, D)
        Which variables each output depends on.
    """

    def __init__(self, x: Floats, values: Floats, depends: Bools) -> None:
        self.x, self.values, self.depends = x, values, depends
        counts = depends.sum(axis=1)
        sparse = counts <= min(MOST_SPARSE_VARIABLES, len(x) - 1)
        sparse &= sparse.sum() <= MOST_SPARSE_OUTPUTS
        self._blocks = [Block(np.flatnonzero(sparse)[:, None], depends[sparse])] if sparse.any() else []
        if not sparse.all():
            self._blocks.append(Block(np.flatnonzero(~sparse)[None], depends[~sparse].any(axis=0)[None]))
        room = 2 * model_points(len(x)) + len(x)
        self._points, self._outputs = np.empty((room, len(x))), np.empty((room, len(values)))
        self._new, self._count = np.zeros((room, len(values)), dtype=bool), 0
        self.add(x, values)

    def add(self, x: Floats, values: Floats) -> None:
        """Keep a point, in place of the farthest one once there is no room."""
        count, slot = self._count, self._count
        if count == len(self._points):
            ranges = np.ptp(self._points, axis=0) + 1e-300
            slot = int((((self._points - self.x) / ranges) ** 2).sum(axis=1).argmax())
        # A point that differs from the centre only in other variables tells an output nothing.
        new = self.depends @ (np.abs(x - self.x) > 1e-13 * (1 + np.abs(x))) if count else True
        self._points[slot], self._outputs[slot], self._new[slot] = x, values, new
        self._count = max(count, slot + 1)

    def move(self, x: Floats, values: Floats) -> None:
        """Make an evaluated point the centre."""
        for block in self._blocks:
            block.gradients += block.bend(x - self.x)
        self.x, self.values = x, values

    def refit(self, shape: Floats, noise: float) -> bool:
        """Fit the nearest points, and say whether that worked.

        `shape` is AAᵀ for the trust region's axes A. `noise` is the error of an output, as a share of its
        quadratic term at the region's edge.
        """
        kept = slice(self._count)
        steps, changes = self._points[kept] - self.x, self._outputs[kept] - self.values
        try:
            for block in self._blocks:
                block.refit(steps, changes, self._new[kept], shape, noise)
        except np.linalg.LinAlgError:
            return False
        return all(np.abs(block.gradients).max() < 1e140 for block in self._blocks)

    def at(self, step: Floats) -> tuple[Floats, Floats]:
        """The outputs and their Jacobian, a step away from the centre."""
        values, jacobian = self.values.copy(), np.zeros(self.depends.shape)
        for block in self._blocks:
            bend = block.bend(step)
            values[block.outputs] += ((block.gradients + bend / 2) @ step[block.variables][..., None])[..., 0]
            jacobian[block.outputs[..., None], block.variables[:, None]] = block.gradients + bend
        return values, jacobian

    def curvature(self, weights: Floats) -> Floats:
        """The weighted sum of the outputs' Hessians."""
        return sum(
            (block.curvature(weights) for block in self._blocks[1:]), self._blocks[0].curvature(weights)
        )

    def uncertainty(self, weights: Floats) -> Floats:
        """The covariance of the weighted sum's gradient. For well spread points, Aᵀ·it·A is about 1."""
        covariances, variances = zip(*(block.uncertainty(weights) for block in self._blocks), strict=True)
        return np.sum(covariances, axis=0) / (np.sum(variances, axis=0).max() + 1e-300)
