"""The problems that `minimize` was designed on. All data is made up."""

# ruff: noqa: ANN001, ANN201, ANN202

import math

import numpy as np
from numba import njit
from numpy import cos, exp, pi, sin, sqrt
from tasks import Task, Tasks, distances, noisy, shifted, squares

from optscape.core.seeds import stream
from optscape.problems.bbob import Bbob


def rosenbrock(x):
    return 100 * squares(x[1:] - x[:-1] ** 2) + squares(1 - x[:-1])


def ackley(x):
    return 20 + math.e - 20 * math.exp(-0.2 * math.sqrt(x @ x / len(x))) - math.exp(cos(2 * pi * x).mean())


def griewank(x):
    return 1 + x @ x / 4000 - cos(x / sqrt(np.arange(1, len(x) + 1))).prod()


def levy(x):
    w = 1 + (x - 1) / 4
    inner = (w[:-1] - 1) ** 2 @ (1 + 10 * sin(pi * w[:-1] + 1) ** 2)
    return math.sin(pi * w[0]) ** 2 + inner + (w[-1] - 1) ** 2 * (1 + math.sin(2 * pi * w[-1]) ** 2)


def zakharov(x):
    weighted = 0.5 * np.arange(1, len(x) + 1) @ x
    return x @ x + weighted**2 + weighted**4


def powell(x):
    a, b, c, d = x.reshape(-1, 4).T
    return ((a + 10 * b) ** 2 + 5 * (c - d) ** 2 + (b - 2 * c) ** 4 + 10 * (a - d) ** 4).sum()


def branin(x):
    a, b = x.tolist()
    return (b - 5.1 / (4 * pi**2) * a * a + 5 / pi * a - 6) ** 2 + 10 * (1 - 1 / (8 * pi)) * math.cos(a) + 10


def goldstein_price(x):
    a, b = x.tolist()
    first = 1 + (a + b + 1) ** 2 * (19 - 14 * a + 3 * a * a - 14 * b + 6 * a * b + 3 * b * b)
    return first * (30 + (2 * a - 3 * b) ** 2 * (18 - 32 * a + 12 * a * a + 48 * b - 36 * a * b + 27 * b * b))


def beale(x):
    a, b = x.tolist()
    return (1.5 - a + a * b) ** 2 + (2.25 - a + a * b * b) ** 2 + (2.625 - a + a * b**3) ** 2


def eggholder(x):
    a, b = x[0], x[1] + 47
    return -b * math.sin(math.sqrt(abs(a / 2 + b))) - a * math.sin(math.sqrt(abs(a - b)))


def michalewicz(x):
    return -sin(x) @ sin(np.arange(1, len(x) + 1) * x * x / pi) ** 20


def wells(name, count, dimension):
    """Gaussian wells with a width per variable, in the manner of Hartmann's functions."""
    rng = stream(0, name)
    centres, sharpness = rng.random((count, dimension)), 10 ** rng.uniform(0, 1.5, (count, dimension))
    depths = rng.uniform(1, 3, count)
    return lambda x: -depths @ exp(-(sharpness * (x - centres) ** 2).sum(axis=1))


def foxholes(name, count, dimension):
    rng = stream(0, name)
    centres, widths = rng.uniform(1, 9, (count, dimension)), rng.uniform(0.1, 0.6, count)
    return lambda x: -(1 / (((x - centres) ** 2).sum(axis=1) + widths)).sum()


def fit(name, model, truth, deviation, box):
    data = noisy(name, model(np.array(truth, dtype=float)), deviation)
    return Task(name, "practical", lambda x: squares(model(x) - data), box)


TIME = np.linspace(0, 10, 50)
DOSES = np.geomspace(0.01, 100, 24)


def two_decays(x):
    return x[0] * exp(-x[1] * TIME) + x[2] * exp(-x[3] * TIME) + x[4]


def two_peaks(x):
    return x[0] * exp(-(((TIME - x[1]) / x[2]) ** 2)) + x[3] * exp(-(((TIME - x[4]) / x[5]) ** 2))


def ringing(x):
    return x[0] * exp(-x[1] * TIME) * sin(x[2] * TIME + x[3])


def hill(x):
    return x[0] + (x[1] - x[0]) / (1 + (x[2] / DOSES) ** x[3])


def rational(x):
    return x[0] * (TIME * TIME + x[1] * TIME) / (TIME * TIME + x[2] * TIME + x[3])


def arrhenius(x):
    return x[0] * exp(x[1] / (50 + 7 * TIME + x[2]))


@njit(cache=True)
def predators(x):
    prey, hunters, out = 10.0, 5.0, np.empty(40)
    for step in range(400):
        prey *= math.exp(0.025 * (x[0] - x[1] * hunters))
        hunters *= math.exp(min(0.025 * (x[2] * prey - x[3]), 1.0))
        if step % 20 == 19:
            out[step // 20], out[20 + step // 20] = prey, hunters
    return out


@njit(cache=True)
def pid_with_delay(x):
    """Time-weighted absolute error of a step response: three lags, dead time and a limited actuator."""
    a = b = c = integral = last = cost = 0.0
    sent = np.zeros(410)
    for step in range(400):
        error = 1 - c
        integral += 0.05 * error
        sent[step + 10] = min(max(x[0] * error + x[1] * integral - x[2] * (c - last) / 0.05, -5), 5)
        last = c
        a += 0.05 * (sent[step] - a)
        b += 0.1 * (a - b)
        c += 0.2 * (b - c)
        cost += 0.0025 * step * abs(error)
    return cost


@njit(cache=True)
def cart_pole(x):
    """The quadratic cost of balancing a pole by state feedback."""
    position, speed, angle, spin, cost = 0.5, 0.0, 0.2, 0.0, 0.0
    for _ in range(250):
        force = min(max(x[0] * position + x[1] * speed + x[2] * angle + x[3] * spin, -20), 20)
        spin += 0.02 * (9.8 * math.sin(angle) - force * math.cos(angle))
        speed += 0.02 * force
        angle += 0.02 * spin
        position += 0.02 * speed
        cost += 0.02 * (position**2 + 5 * angle**2 + 0.01 * force**2)
    return math.log(cost)


RETURNS = noisy("garch", np.zeros(200), 1.0) * (1 + 0.6 * sin(np.arange(200) / 9))


@njit(cache=True)
def garch(x):
    variance, total = 1.0, 0.0
    for value in RETURNS:
        total += math.log(variance) + (value - x[0]) ** 2 / variance
        variance = x[1] + x[2] * (value - x[0]) ** 2 + x[3] * variance
    return total


def lennard_jones(x):
    inverse = distances(x.reshape(-1, 3)) ** -6
    return 4 * (inverse @ inverse - inverse.sum())


def thomson(x):
    polar, azimuth = x.reshape(2, -1)
    ring = sin(polar)
    return (1 / distances(np.array([ring * cos(azimuth), ring * sin(azimuth), cos(polar)]).T)).sum()


def spring(x):
    wire, coil, turns = x.tolist()
    limits = (
        1 - coil**3 * turns / (71785 * wire**4),
        (4 * coil**2 - wire * coil) / (12566 * (coil * wire**3 - wire**4) + 1e-12) + 1 / (5108 * wire**2) - 1,
        1 - 140.45 * wire / (coil**2 * turns),
        (wire + coil) / 1.5 - 1,
    )
    return (turns + 2) * coil * wire**2 + 10 * sum(max(limit, 0) for limit in limits)


def cantilever(x):
    return 0.0624 * x.sum() + 100 * max(np.array([61, 37, 19, 7, 1]) @ x**-3 - 1, 0) ** 2


def robot_arm(x):
    angles = np.cumsum(x)
    return math.hypot(cos(angles).sum() - 2.2, sin(angles).sum() - 3.1) + 0.05 * x @ x


DESIGN = stream(0, "design").normal(size=(60, 12)) @ (np.eye(12) + 0.4)
WEIGHTS = stream(0, "weights").uniform(-2, 2, 12)
OUTLYING = DESIGN[:, :6] @ WEIGHTS[:6] + stream(0, "outliers").standard_t(2, 60)
LABELS = np.sign(noisy("labels", DESIGN @ WEIGHTS, 3))
TOWNS = stream(0, "towns").uniform(0, 10, (30, 1, 2))
GRID = np.linspace(0, 1, 40)
POWERS = np.vander(GRID, 5)
BAND = np.r_[np.linspace(0, 0.35, 15), np.linspace(0.5, 1, 25)] * pi
COSINES = cos(np.outer(BAND, np.arange(8)))


def depots(x):
    return sqrt(((TOWNS - x.reshape(-1, 2)) ** 2).sum(axis=2).min(axis=1)).sum()


def network(x):
    return squares(np.tanh(np.outer(TIME / 5 - 1, x[:3]) + x[3:6]) @ x[6:9] + x[9] - sin(0.8 * TIME))


def chain(x):
    """The energy of a hanging chain of stiff springs."""
    across, down = np.r_[0, x[:10], 8], np.r_[0, x[10:], 0]
    return 50 * squares(np.hypot(np.diff(across), np.diff(down)) - 1) + x[10:].sum()


def tasks():
    def classic(name, fun, box, optimum=None):
        return Task(name, "classic", fun, box, optimum)

    def practical(name, fun, box):
        return Task(name, "practical", fun, box)

    rotated = [(6, 5), (7, 5), (10, 10), (12, 10), (13, 5), (14, 10), (15, 10), (16, 5), (17, 5), (18, 10)]
    rotated += [(19, 3), (20, 5), (21, 5), (22, 10), (23, 3)]
    return [
        classic("rosenbrock_3", rosenbrock, [(-2, 3)] * 3, 0),
        classic("rosenbrock_10", rosenbrock, [(-5, 10)] * 10, 0),
        shifted("rastrigin_5", lambda x: x @ x + 10 * (1 - cos(2 * pi * x)).sum(), 5.12, 5),
        shifted("ackley_6", ackley, 32, 6),
        shifted("griewank_8", griewank, 600, 8),
        shifted("levy_8", levy, 10, 8),
        shifted("zakharov_6", zakharov, 7.5, 6),
        shifted("powell_8", powell, 4.5, 8),
        shifted("largest_6", lambda x: np.abs(x).max(), 100, 6),
        shifted("step_5", lambda x: squares(np.round(x)), 100, 5),
        classic("branin", branin, [(-5, 10), (0, 15)], 5 / (4 * pi)),
        classic("goldstein_price", goldstein_price, [(-2, 2)] * 2, 3),
        classic("beale", beale, [(-4.5, 4.5)] * 2, 0),
        classic("eggholder", eggholder, [(-512, 512)] * 2),
        classic("michalewicz_5", michalewicz, [(0, pi)] * 5),
        classic("styblinski_tang_6", lambda x: (x**4 - 16 * x * x + 5 * x).sum() / 2, [(-5, 5)] * 6),
        classic("wells_5", wells("wells", 5, 5), [(0, 1)] * 5),
        classic("foxholes_4", foxholes("foxholes", 7, 4), [(0, 10)] * 4),
        *(
            Task(f"bbob_f{function}_{dimension}", "bbob", f.evaluate_point, f.bounds, f.optimum)
            for function, dimension in rotated
            for f in [Bbob().problem(function, dimension, instance=901)]
        ),
        fit("two_decays", two_decays, [3, 2.2, 1.5, 0.3, 0.4], 0.02, [(0, 10), (0, 5)] * 2 + [(-1, 2)]),
        fit("two_peaks", two_peaks, [2, 2.5, 0.6, 1.2, 7.8, 1], 0.03, [(0, 5), (0, 10), (0.1, 3)] * 2),
        fit("ringing", ringing, [2, 0.25, 3.3, 1], 0.05, [(0, 5), (0, 2), (0, 12), (-pi, pi)]),
        fit("hill", hill, [5, 90, 1.8, 1.4], 2, [(0, 50), (50, 200), (0.01, 50), (0.2, 5)]),
        fit("rational", rational, [0.2, 0.2, 0.12, 0.14], 0.003, [(0, 2), (0, 5), (0, 5), (0.01, 5)]),
        fit("arrhenius", arrhenius, [0.006, 6100, 345], 5, [(0.001, 0.1), (2000, 8000), (200, 500)]),
        fit("predators", predators, [1.1, 0.4, 0.1, 0.4], 0.3, [(0.1, 3), (0.05, 1), (0.02, 0.5), (0.1, 2)]),
        practical("pid_with_delay", pid_with_delay, [(0, 10), (0, 5), (0, 5)]),
        practical("cart_pole", cart_pole, [(0, 30), (0, 30), (0, 150), (0, 50)]),
        practical("garch", garch, [(-1, 1), (0.001, 2), (0, 1), (0, 1)]),
        practical("lennard_jones_5", lennard_jones, [(-1.5, 1.5)] * 15),
        practical("thomson_7", thomson, [(0, pi)] * 7 + [(0, 2 * pi)] * 7),
        practical("packing_5", lambda x: -distances(x.reshape(-1, 2)).min(), [(0, 1)] * 10),
        practical("spring", spring, [(0.05, 0.2), (0.25, 1.3), (2, 15)]),
        practical("cantilever", cantilever, [(1, 20)] * 5),
        practical("robot_arm", robot_arm, [(-2.5, 2.5)] * 6),
        practical("least_deviations", lambda x: np.abs(DESIGN[:, :6] @ x - OUTLYING).sum(), [(-5, 5)] * 6),
        practical("minimax_polynomial", lambda x: np.abs(POWERS @ x - exp(2 * GRID)).max(), [(-4, 6)] * 5),
        practical("low_pass", lambda x: np.abs(COSINES @ x - (BAND < 1.3)).max(), [(-1, 1)] * 8),
        practical("logistic", lambda x: np.logaddexp(0, -LABELS * (DESIGN @ x)).sum(), [(-5, 5)] * 12),
        practical("depots", depots, [(0, 10)] * 8),
        practical("network", network, [(-4, 4)] * 10),
        practical("chain", chain, [(0, 8)] * 10 + [(-6, 1)] * 10),
    ]


class Development(Tasks):
    listed = tasks()


class WithoutBbob(Tasks):
    """A training suite that shares no function with `suite=bbob`, so that either can be left out."""

    listed = tuple(task for task in Development.listed if task.kind != "bbob")
