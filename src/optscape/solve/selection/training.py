"""Trains a policy on the portfolio's recorded runs."""

import warnings
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.core.seeds import stream
from optscape.solve.selection import forecast, gains, tuning
from optscape.solve.selection.network import DECIMALS, Network
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.progress import later_gains, log_evaluations, progress_of, shares_up_to_answer

if TYPE_CHECKING:
    from optscape.solve.selection.recording import Recording

#: Before so many evaluations for each variable a policy is seldom asked, so those states count for little.
FIRST_DECISION = 10
#: Gains are rare, so a row that gains this share of the targets is so many times likelier to be drawn.
NOTABLE_GAIN = 1e-3
OVERSAMPLING = 4


class Learning(Component):
    """The settings by which a policy is trained."""

    #: The widths of the hidden layers of the model of gains.
    hidden: tuple[PositiveInt, ...] = (96,)
    #: About so many rows are drawn from the recordings, and it is trained on them for so many epochs.
    rows: PositiveInt = 300_000
    epochs: PositiveInt = 6
    weight_decay: PositiveFloat = 5
    seed: int = 0


def train(recordings: Sequence["Recording"], settings: Learning) -> Policy:
    """Learn each solver's remaining gain, and tune the fixed and the learned allocation.

    Every suite has the same weight, however many runs it has.
    """
    suites = Counter(each.suite for each in recordings)
    weights = np.array([len(recordings) / len(suites) / suites[each.suite] for each in recordings])
    progress = progress_of(recordings)
    costs = np.array([log_evaluations(*pair) for pair in zip(recordings, progress, strict=True)])
    policy = Policy(
        shares=dict.fromkeys(recordings[0].solvers.tolist(), 1),
        gains=_fit_gains(recordings, progress, weights, settings),
        about={"runs": dict(suites), "evaluations": sum(len(each.sources) for each in recordings)},
    )
    for learned in (False, True):
        if rows := [row for row, each in enumerate(recordings) if each.learned == learned]:
            runs = [recordings[row] for row in rows]
            drawn = np.array([each.constants for each in runs])
            groups = [(each.suite, each.problem, each.seed) for each in runs]
            best = tuning.best_constants(drawn, costs[rows], groups, weights[rows], learned)
            policy = tuning.with_constants(policy, learned, best)
    return _with_forecast(policy, recordings, progress)


def _fit_gains(
    recordings: Sequence["Recording"], progress: list[Floats], weights: Floats, settings: Learning
) -> Network:
    """A Poisson regression of what each solver went on to gain, with what it spent as the exposure."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPRegressor

    rng = stream(settings.seed, "gains")
    rows, rates, exposures = _examples(recordings, progress, weights, settings.rows, rng)
    model = MLPRegressor(
        loss="poisson",
        hidden_layer_sizes=settings.hidden,
        alpha=settings.weight_decay,
        batch_size=min(512, len(rows)),
        random_state=int(rng.integers(2**31)),
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for rate in np.geomspace(3e-3, 2e-4, settings.epochs):
            # A warm start keeps the weights, and builds a new optimiser with the lower learning rate.
            model.set_params(learning_rate_init=rate, max_iter=1, warm_start=True)
            model.fit(rows, rates, sample_weight=exposures)
    return Network.of(model)


def _examples(
    recordings: Sequence["Recording"],
    progress: list[Floats],
    weights: Floats,
    count: int,
    rng: np.random.Generator,
) -> tuple[Floats, Floats, Floats]:
    """About `count` rows of features, each with a solver's later gain for an evaluation, and its weight."""
    labels = [later_gains(*pair, gains.STRETCHES) for pair in zip(recordings, progress, strict=True)]
    weighed = [
        w * _importance(run) * spent for run, w, (_, spent) in zip(recordings, weights, labels, strict=True)
    ]
    kept_share, parts = count / sum(each.sum() for each in weighed), []
    for run, (earned, spent), exposure in zip(recordings, labels, weighed, strict=True):
        # A row with little exposure says little, so it is seldom kept, and then stands for the others.
        chance = np.minimum(1, kept_share * exposure * np.where(earned > NOTABLE_GAIN, OVERSAMPLING, 1))
        decisions, solvers, stretches = kept = np.nonzero(rng.random(chance.shape) < chance)
        rows = gains.inputs(run.whole, run.own)[decisions, solvers]
        rows = gains.ahead(rows, len(run.solvers), stretches)
        parts.append((rows, earned[kept] / spent[kept], exposure[kept] / chance[kept]))
    rows, rates, exposures = (np.concatenate(each).astype(np.float32) for each in zip(*parts, strict=True))
    return rows, rates / (np.average(rates, weights=exposures) or 1), exposures / exposures.mean()


def _importance(run: "Recording") -> Floats:
    """Weights (decisions - 1, 1, stretches) by which neither early decisions nor long stretches prevail."""
    elapsed = run.decisions[:-1, None, None] / run.dimension
    return np.where(elapsed < FIRST_DECISION, 0.01, 1) * np.sqrt(elapsed / np.diff(gains.STRETCHES))


def _with_forecast(policy: Policy, recordings: Sequence["Recording"], progress: list[Floats]) -> Policy:
    """Learn a run's shares from `recommend`'s probe, and calibrate them on suites that a fit has not seen."""
    from sklearn.linear_model import LogisticRegression

    learned = any(each.learned for each in recordings)
    runs = [pair for pair in zip(recordings, progress, strict=True) if pair[0].learned == learned]
    rows = np.array([forecast.inputs(run.profile, run.dimension, run.budget) for run, _ in runs])
    shares = np.array([shares_up_to_answer(*pair) for pair in runs])
    suites = np.array([run.suite for run, _ in runs])
    # A single suite is split by its problems instead.
    folds = (
        suites
        if len(set(suites)) > 1
        else np.unique([r.problem for r, _ in runs], return_inverse=True)[1] % 5
    )
    policy = policy.replace(forecast=_fit_forecast(rows, shares))
    if len(set(folds)) > 1:
        predicted = np.empty_like(shares)
        for held_out in (folds == fold for fold in set(folds)):
            predicted[held_out] = forecast.shares(
                _fit_forecast(rows[~held_out], shares[~held_out]), rows[held_out]
            )
        right = predicted.argmax(axis=1) == shares.argmax(axis=1)
        if 0 < right.sum() < len(right):
            fit = LogisticRegression().fit(forecast.lead(predicted)[:, None], right)
            policy = policy.replace(calibration=(fit.coef_.item(), fit.intercept_.item()))
    return policy


def _fit_forecast(rows: Floats, shares: Floats) -> Network:
    """A multinomial regression, in which each run counts for every solver by its share."""
    from sklearn.linear_model import LogisticRegression

    count, solvers = shares.shape
    if solvers == 1:
        return Network(weights=[np.zeros((rows.shape[1], 1)).tolist()], biases=[[0]])
    middle = rows.mean(axis=0)
    fit = LogisticRegression(C=0.05, max_iter=300).fit(
        (rows - middle).repeat(solvers, axis=0), np.tile(np.arange(solvers), count), shares.ravel()
    )
    # With two classes, scikit-learn keeps only the second one's coefficients.
    padding = (solvers - len(fit.coef_), 0)
    weights = np.pad(fit.coef_, (padding, (0, 0))).T
    biases = np.pad(fit.intercept_, padding) - middle @ weights
    return Network(weights=[weights.round(DECIMALS).tolist()], biases=[biases.round(DECIMALS).tolist()])
