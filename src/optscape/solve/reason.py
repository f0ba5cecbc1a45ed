"""What the lines of a probe show, in plain words."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.probes.lines import COARSE, FINE, POINTS_PER_LINE
from optscape.solve.precision import Precision


def describe(values: Floats, dimension: int, precision: Precision) -> str:
    """Describe a function from the values of `Lines`. What noise or rounding could cause does not count."""
    finite = values < np.inf
    lines = values.reshape(-1, POINTS_PER_LINE)[finite.reshape(-1, POINTS_PER_LINE).all(axis=1)]
    words = _landscape(lines, dimension, precision) if len(lines) else []
    if precision.noise:
        words.append(f"noisy (±{precision.noise:.2g})")
    elif precision.digits:
        words.append(f"rounded to {precision.digits} digits")
    if not finite.all():
        words.append(f"fails at {np.count_nonzero(~finite)} of {len(values)} points")
    return ", ".join(words)


def _landscape(lines: Floats, dimension: int, precision: Precision) -> list[str]:
    size, reach = np.abs(lines).max(axis=1), np.ptp(lines, axis=1)
    error = 8 * np.array([precision.error(value) for value in size]) + 1e-12 * size
    if (reach <= error).all():
        return ["flat"]
    far, near, middle, ahead, corner, opposite, fine_back, fine_on, last, back, on, _ = lines.T
    along = np.diff([far, near, back, fine_back, middle, fine_on, on, ahead, last], axis=0)
    slopes = np.where(np.abs(along) > error, np.sign(along), 0)
    # A fall after a rise.
    hills = ((slopes < 0) & (np.maximum.accumulate(slopes, axis=0) > 0)).any(axis=0)

    # On a smooth function, the slope at the middle is the same at each spacing.
    mismatch = np.abs((fine_on - fine_back) / (2 * FINE) - (on - back) / (2 * COARSE))
    rough = mismatch > 0.03 * reach + error / FINE
    bend, coarse_bend = np.abs(far + last - 2 * middle), np.abs(on + back - 2 * middle)
    visible = bend * (COARSE / 2) ** 2 > 100 * error
    straight = visible & (coarse_bend <= error)
    stepped = (fine_on == fine_back) & (middle == fine_on) & (reach * FINE > error / 2) & (reach > 0)
    if stepped.mean() > 0.3:
        texture = "has plateaus"
    elif rough.mean() > 0.3 and hills.any():
        texture = "rugged"
    elif straight.any():
        texture = "has kinks"
    else:
        texture = "smooth"

    coupled = (np.abs(far + ahead - corner - opposite) > 1e-9 * reach + error).any()
    variables = ["variables interact" if coupled else "variables act separately"] if dimension > 1 else []
    return [texture, *variables, "several basins" if hills.any() else "one basin"]
