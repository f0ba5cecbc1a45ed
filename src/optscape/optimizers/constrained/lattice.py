"""The best whole-number move by the models, where rounding would break a constraint or waste its slack."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.outputs import Merit, Model

#: A move may be so many radii long.
LONGEST = 1.5
#: The most changes that one descent makes.
MOST_CHANGES = 12
#: Two integers change at once only while the constraints of all such pairs hold fewer numbers than this.
MOST_PAIR_NUMBERS = 300_000
#: A smaller distance from the feasible set, in radii, is put down to the models' error.
NEGLIGIBLE = 1e-7


def best_whole_move(
    model: Model, merit: Merit, chart: Chart, v: Floats, to_z: Floats, starts: list[Floats]
) -> Floats:
    """Descend from each start by changing one integer, or two, by one. The feasible moves rank first."""
    layout, size = merit.layout, len(v)
    first = layout.first
    # The last change is none, so that the pairs include the single ones.
    changes = np.vstack([np.diag(chart.spacings), -np.diag(chart.spacings), np.zeros(size)])
    one, other = np.triu_indices(len(changes), 1)
    if len(one) * (len(merit.slopes) + 1) > MOST_PAIR_NUMBERS:
        one, other = np.arange(2 * size), np.full(2 * size, -1)

    def quadratic(gradient: Floats, hessian: Floats) -> Floats:
        products = changes @ hessian @ changes.T
        single = changes @ gradient + products.diagonal() / 2
        return single[one] + single[other] + products[one, other]

    def rank(outputs: Floats) -> tuple[float, float]:
        return max(merit.distance(outputs), NEGLIGIBLE), layout.value(outputs)

    def descend(move: Floats) -> tuple[tuple[float, float], Floats]:
        outputs, jacobian = model.at(move)
        for _ in range(MOST_CHANGES):
            weights = np.zeros(len(outputs))
            weights[:first] = 2 * outputs[:first] if layout.residuals else 1
            hessian = (
                model.curvature(weights) + 2 * jacobian[: layout.residuals].T @ jacobian[: layout.residuals]
            )
            gains = quadratic(weights @ jacobian, hessian)
            effects = changes @ jacobian[first:].T
            expected = np.pad(outputs[first:] + effects[one] + effects[other], [(0, 0), (1, 0)])
            distances = np.linalg.norm(
                layout._replace(residuals=0).violations(expected) / merit.slopes, axis=1
            )
            inside = ((v + move + changes > chart.bounds[0]) & (v + move + changes < chart.bounds[1])).all(
                axis=1
            )
            z = to_z @ move
            allowed = inside[one] & inside[other] & (other - one != size)
            allowed &= z @ z + quadratic(2 * z @ to_z, 2 * to_z.T @ to_z) <= LONGEST**2
            best = np.lexsort([gains, np.maximum(distances, NEGLIGIBLE), ~allowed])[0]
            there = model.at(trial := move + changes[one[best]] + changes[other[best]])
            if not (allowed[best] and rank(there[0]) < rank(outputs)):
                break
            move, (outputs, jacobian) = trial, there
        return rank(outputs), move

    return min(map(descend, starts), key=lambda found: found[0])[1]
