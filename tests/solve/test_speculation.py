"""Several workers help one search, in rounds or with answers that come late."""

import math
from collections import deque

import numpy as np
import pytest

import optscape
from optscape.solve.asynchronous import AsynchronousRun
from optscape.solve.minimization import Minimization

BOX = [(-3, 6)] * 6
TIMES = np.linspace(0, 5, 30)
TURN = np.linalg.qr(np.random.default_rng(0).normal(size=(6, 6)))[0]


def ellipsoid(x):
    return float(np.geomspace(1, 1e3, 6) @ (TURN @ (x - 1)) ** 2)


def kink(x):
    return float(np.abs(TURN @ (x - 1)).max())


def rastrigin(x):
    return float((x * x + 10 * (1 - np.cos(2 * np.pi * x))).sum())


def decays(x):
    def curve(p):
        return p[::2] @ np.exp(-np.outer(np.abs(p[1::2]), TIMES))

    return optscape.Outcome(residuals=curve(x) - curve(np.array([3, 0.2, 2, 1, 4, 4])))


def sphere_outside_a_ball(x):
    return optscape.Outcome(x @ x - 1, constraints=[(x[0] - 3) ** 2 + x[1:] @ x[1:] - 4])


def only(solver):
    return {"portfolio": optscape.optimizer("portfolio", solvers=[solver], selector=False)}


def rounds(function, workers, seed, **settings):
    """How many rounds it takes to get below 1e-5."""
    count = 0
    with Minimization(BOX, 6000, workers=workers, seed=seed, **settings) as run:
        while not run.fun < 1e-5:
            requests = run.take(workers)
            assert requests, "the target was missed"
            for request in requests:
                run.answer(request, function(request.x))
            run.commit()
            count += 1
    return count


@pytest.mark.parametrize(
    ("function", "settings", "share"),
    [
        (ellipsoid, {}, 0.3),
        (kink, {}, 0.45),
        (decays, {"x0": [1, 0.5, 1, 2, 1, 3]}, 0.5),
        (sphere_outside_a_ball, {}, 0.3),
        (rastrigin, only("brent_step"), 0.3),
        (ellipsoid, only("lbfgsb"), 0.18),
    ],
)
def test_eight_workers_need_a_fraction_of_the_rounds(function, settings, share):
    one, eight = (
        np.median([rounds(function, workers, seed, **settings) for seed in range(5)]) for workers in (1, 8)
    )
    assert eight < share * one


@pytest.mark.parametrize("settings", [{}, only("surrogate_cmaes")])
def test_a_search_goes_on_without_the_calls_that_hang(settings):
    """Every tenth call hangs, until half of the workers do. A search that waited would get no further."""
    running, hung, best = deque(), 0, (math.inf, "")
    with AsynchronousRun(BOX, 3000, workers=8, noise=False, **settings) as run:
        while best[0] > 1e-5:
            for request in run.startable():
                if hung < 4 and request.number % 10 == 0:
                    hung += 1
                else:
                    running.append(request)
            run.answer(request := running.popleft(), value := ellipsoid(request.x))
            run.commit()
            best = min(
                best, (value, request.tickets[0][0] if request.tickets else ""), key=lambda pair: pair[0]
            )
    # Spare runs, which take the workers of a solver that waits, have no share.
    assert best[1].share > 0


@pytest.mark.parametrize(("settings", "size"), [({}, 8), (only("cmaes"), 1)])
def test_x0_shares_its_round_unless_the_opener_needs_its_value(settings, size):
    x0 = np.linspace(0.1, 0.7, 6)
    with optscape.Search(BOX, 100, x0=x0, workers=8, **settings) as search:
        points = search.ask(8)
    assert (len(points), (points == x0).all(axis=1).nonzero()[0].tolist()) == (size, [0])


@pytest.mark.parametrize("workers", [2, 5, 40])
def test_first_moves_that_fail_do_not_end_the_search(workers):
    def island(x):
        return ellipsoid(x) if np.abs(x - 1.2).max() < 0.8 else math.nan

    assert rounds(island, workers, seed=0) < 400
