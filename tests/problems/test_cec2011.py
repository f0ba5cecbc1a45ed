"""minionpy's CEC 2011, against formulas that follow the organisers' MATLAB code and against known optima."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import permutations
from unittest.mock import Mock

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

import optscape
from optscape.core.errors import InputError
from optscape.problems.cec import minion
from optscape.problems.cec.cec2011 import SIZES, Cec2011

pytestmark = pytest.mark.skipif(not find_spec("minionpy"), reason="minionpy has no wheel for this platform")


def sound(x):
    t = np.arange(101) * 2 * np.pi / 100

    def wave(a1, w1, a2, w2, a3, w3):
        return a1 * np.sin(w1 * t + a2 * np.sin(w2 * t + a3 * np.sin(w3 * t)))

    return ((wave(*x) - wave(1, 5, -1.5, 4.8, 2, 4.9)) ** 2).sum()


def lennard_jones(x):
    r = pdist(x.reshape(-1, 3))
    return (r**-12 - 2 * r**-6).sum()


def tersoff(radius, width, a, b, lambda1, lambda2, c, d, n, gamma, h):
    def energy(x):
        r, total = squareform(pdist(x.reshape(-1, 3))), 0
        cutoff = 0.5 - 0.5 * np.sin(np.pi / 2 * np.clip((r - radius) / width, -1, 1))
        for i, j in permutations(range(len(r)), 2):
            k = np.setdiff1d(range(len(r)), [i, j])
            # The organisers' law of cosines has a cube.
            cosine = (r[i, k] ** 2 + r[i, j] ** 2 - r[k, j] ** 3) / (2 * r[i, k] * r[i, j])
            g = 1 + c**2 / d**2 - c**2 / (d**2 + (h - cosine) ** 2)
            if cutoff[i, j]:
                zeta = (cutoff[i, k] * g * np.exp((lambda2 * (r[i, j] - r[i, k])) ** 3)).sum()
                with np.errstate(over="ignore"):
                    bond = (1 + (gamma * zeta) ** n) ** (-0.5 / n)
                total += cutoff[i, j] * (
                    a * np.exp(-lambda1 * r[i, j]) - bond * b * np.exp(-lambda2 * r[i, j])
                )
        return total / 2

    return energy


def radar(x):
    size = len(x)
    odd = [
        sum(np.cos(x[abs(2 * i - j - 1) : j].sum()) for j in range(i, size + 1)) for i in range(1, size + 1)
    ]
    even = [
        sum(np.cos(x[abs(2 * i - j) : j].sum()) for j in range(i + 1, size + 1)) for i in range(1, size + 1)
    ]
    return max(*odd, 0.5 + max(even))


FORMULAS = {
    1: sound,
    2: lennard_jones,
    5: tersoff(3.0, 0.2, 3264.7, 95.373, 3.2394, 1.3258, 4.8381, 2.0417, 22.956, 0.33675, 0),
    6: tersoff(2.85, 0.15, 1830.8, 471.18, 2.4799, 1.7322, 1.0039e5, 16.218, 0.78734, 1.0999e-6, -0.59826),
    7: radar,
}
# The best solution in ESA's GTOP database, by M. Schlueter, J. Fiala and M. Gerdts. It needs 8.383 km/s.
CASSINI = (
    "-779.046753814506 3.25911446832345 0.525976214695235 0.38086496458657 167.378952534645 424.028254165204 "
    "53.2897409769205 589.766954923325 2200 0.769483451363201 0.513289529822621 0.0274175362264024 "
    "0.263985256705873 0.599984695281461 1.34877968657176 1.05 1.30730278372017 69.8090142993495 "
    "-1.5937371121191 -1.95952512232447 -1.55498859283059 -1.5134625299674"
)


def points(problem, count):
    return np.random.default_rng(0).uniform(*problem.bounds.T, (count, problem.dimension))


@pytest.mark.parametrize("function", FORMULAS)
def test_it_matches_the_formulas_at_random_points(function):
    x = points(problem := optscape.problem("cec2011", function), 8)
    np.testing.assert_allclose(problem(x), list(map(FORMULAS[function], x)), rtol=1e-9)


def test_cassinis_best_known_trajectory():
    assert optscape.problem("cec2011", 22)(np.array(CASSINI.split(), float)) == pytest.approx(
        8.383, abs=0.003
    )


def test_every_problem_has_its_dimension_and_finite_values_and_can_be_copied():
    values = {}
    for function, dimension in Cec2011().problems().tolist():
        x = points(problem := optscape.problem("cec2011", function), 5)
        assert problem.dimension == dimension == SIZES[function]
        y = problem(x)
        assert np.isfinite(y).all()
        assert y.tolist() == list(map(pickle.loads(pickle.dumps(problem)), x))
        values.setdefault(y.tobytes(), []).append(function)
    assert [tuple(same) for same in values.values() if len(same) > 1] == list(Cec2011.twins)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning", "ignore::ResourceWarning")
def test_neither_threads_nor_an_interrupt_mix_up_the_answers(monkeypatch):
    x = points(problem := optscape.problem("cec2011", 1), 50)
    with monkeypatch.context() as patch:
        patch.setattr(minion, "_receive", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            problem(x[-1])
    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_allclose(list(pool.map(problem, x)), list(map(sound, x)))
    assert "minionpy" not in sys.modules


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"functions": 4}, "there is no function 4; valid choices: 1, 2, 3, 5"),
        (
            {"functions": [1, 7], "dimensions": 10},
            r"no function has the dimensions \[10\]; valid choices: 6, 20",
        ),
        ({"instances": 2}, "instances=2"),
    ],
)
def test_what_does_not_exist_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        Cec2011(**settings)
