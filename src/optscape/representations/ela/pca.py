"""The `pca` set: how variance spreads over the principal components of x, and of x with y (`init`)."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.representations.ela.samples import Columns, Samples

#: `expl_var` is the fraction of the components that is needed to explain this much of the variance.
EXPLAINED_VARIANCE = 0.9


def compute(samples: Samples) -> Columns:
    """Return the PCA features, from both covariances and correlations."""
    x, y, dimension = samples.x_centred, samples.y_centred, samples.dimension
    joint = np.empty((*y.shape[:2], dimension + 1, dimension + 1))
    joint[..., :-1, :-1] = (x @ x.mT)[:, None]
    joint[..., -1, :-1] = joint[..., :-1, -1] = y @ x.mT
    joint[..., -1, -1] = np.square(y).sum(-1)

    # Correlations have no units, but the joint covariance needs y's relative to x's.
    spread = np.sqrt(joint.diagonal(axis1=2, axis2=3))
    correlations = joint / spread[..., None] / spread[..., None, :]
    units = np.empty(spread.shape)
    units[..., :-1], units[..., -1] = samples.x_unit[..., None], samples.y_unit
    units = np.where(spread > 0, units, 0)
    units /= units.max(-1, keepdims=True)
    covariances = joint * units[..., None] * units[..., None, :]

    matrices = {
        "x": np.stack([joint[:, :1, :-1, :-1], correlations[:, :1, :-1, :-1]]),
        "init": np.stack([covariances, correlations]),
    }
    columns = {}
    for data, pair in matrices.items():
        needed, first = _components(pair)
        for index, kind in enumerate(("cov", "cor")):
            columns[f"expl_var.{kind}_{data}"] = needed[index]
            columns[f"expl_var_PC1.{kind}_{data}"] = first[index]
    return columns


def _components(matrices: Floats) -> tuple[Floats, Floats]:
    """Return `expl_var`, and the fraction of the variance that the first component explains."""
    defined = np.isfinite(matrices).all((-2, -1), keepdims=True)
    explained = np.linalg.eigvalsh(np.where(defined, matrices, 0))[..., ::-1].cumsum(-1)
    explained /= explained[..., -1:].copy()
    needed = ((explained < EXPLAINED_VARIANCE).sum(-1) + 1) / matrices.shape[-1]
    return np.where(np.isnan(explained[..., 0]), np.nan, needed), explained[..., 0]
