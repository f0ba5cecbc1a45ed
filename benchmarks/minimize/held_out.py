"""The test problems, which played no part in the design. All data is made up."""

# ruff: noqa: ANN001, ANN201, ANN202

import math

import numpy as np
from numba import njit
from numpy import cos, exp, pi, sin, sqrt
from tasks import Task, Tasks, distances, noisy, shifted, squares

from optscape.core.seeds import stream
from optscape.problems.cec.cec2014 import Cec2014

HARTMANN_SHARPNESS = np.array(
    [
        [10, 3, 17, 3.5, 1.7, 8],
        [0.05, 10, 17, 0.1, 8, 14],
        [3, 3.5, 1.7, 10, 17, 8],
        [17, 8, 0.05, 10, 0.1, 14],
    ]
)
HARTMANN_CENTRES = 1e-4 * np.array(
    [
        [1312, 1696, 5569, 124, 8283, 5886],
        [2329, 4135, 8307, 3736, 1004, 9991],
        [2348, 1451, 3522, 2883, 3047, 6650],
        [4047, 8828, 8732, 5743, 1091, 381],
    ]
)
SHEKEL_CENTRES = np.array([[4] * 4, [1] * 4, [8] * 4, [6] * 4, [3, 7, 3, 7], [2, 9, 2, 9], [5, 5, 3, 3]])
SHEKEL_WIDTHS = np.array([0.1, 0.2, 0.2, 0.4, 0.4, 0.6, 0.3])
FIVE = np.arange(1, 6)


def hartmann(x):
    return -exp(-(HARTMANN_SHARPNESS * (x - HARTMANN_CENTRES) ** 2).sum(axis=1)) @ [1, 1.2, 3, 3.2]


def shekel(x):
    return -(1 / (((x - SHEKEL_CENTRES) ** 2).sum(axis=1) + SHEKEL_WIDTHS)).sum()


def camel(x):
    a, b = x.tolist()
    return (4 - 2.1 * a * a + a**4 / 3) * a * a + a * b + (4 * b * b - 4) * b * b


def dixon_price(x):
    return (x[0] - 1) ** 2 + np.arange(2, len(x) + 1) @ (2 * x[1:] ** 2 - x[:-1]) ** 2


def wood(x):
    a, b, c, d = x.tolist()
    valleys = 100 * (a * a - b) ** 2 + (a - 1) ** 2 + (c - 1) ** 2 + 90 * (c * c - d) ** 2
    return valleys + 10.1 * ((b - 1) ** 2 + (d - 1) ** 2) + 19.8 * (b - 1) * (d - 1)


def helical_valley(x):
    a, b, c = x.tolist()
    return 100 * ((c - 5 * math.atan2(b, a) / pi) ** 2 + (math.hypot(a, b) - 1) ** 2) + c * c


def shubert(x):
    return (cos(np.outer(x, FIVE + 1) + FIVE) @ FIVE).prod()


def salomon(x):
    radius = math.sqrt(x @ x)
    return 1 - math.cos(2 * pi * radius) + 0.1 * radius


def holder_table(x):
    return -abs(math.sin(x[0]) * math.cos(x[1]) * math.exp(abs(1 - math.hypot(*x) / pi)))


def fit(name, model, truth, deviation, box):
    data = noisy(name, model(np.array(truth, dtype=float)), deviation)
    return Task(name, "practical", lambda x: squares(model(x) - data), box)


TIME = np.linspace(0.25, 24, 48)
FREQUENCIES = 1j * np.geomspace(0.1, 1e4, 30)


def growth(x):
    return x[0] / (1 + exp(x[1] - x[2] * TIME)) ** (1 / x[3])


def spectrum(x):
    height, centre, width = x[:9].reshape(3, 3).T
    return (1 / (1 + ((TIME[:, None] - centre) / width) ** 2)) @ height + x[9]


def absorption(x):
    return x[0] * (exp(-x[1] * TIME) - exp(-(x[1] + x[2]) * TIME))


def impedance(x):
    ohms = x[0] + x[1] / (1 + x[1] * x[2] * FREQUENCIES ** x[3]) + x[4] / sqrt(FREQUENCIES)
    return np.r_[ohms.real, ohms.imag]


def seasons(x):
    return x[0] * sin(x[1] * TIME) + x[2] * cos(x[3] * TIME) + x[4] * TIME


@njit(cache=True)
def epidemic(x):
    healthy, exposed, ill, out = 1 - x[3], 0.0, x[3], np.empty(30)
    for step in range(300):
        caught, fallen = 0.4 * x[0] * healthy * ill, 0.4 * x[1] * exposed
        healthy, exposed, ill = healthy - caught, exposed + caught - fallen, ill + fallen - 0.4 * x[2] * ill
        out[step // 10] = ill
    return out


@njit(cache=True)
def motor_cascade(x):
    """Squared error, effort and overshoot of a position loop around a speed loop, with a load step."""
    position = speed = current = integral = cost = peak = 0.0
    for step in range(500):
        error = x[0] * (1 - position) - speed
        integral += 0.01 * error
        voltage = min(max(x[1] * error + x[2] * integral - x[3] * current, -24), 24)
        current += 0.05 * (voltage - current - 0.5 * speed)
        speed += 0.01 * (2 * current - 0.2 * speed - 3 * (step > 250))
        position += 0.01 * speed
        cost += 0.01 * ((1 - position) ** 2 + 1e-4 * voltage**2)
        peak = max(peak, position - 1)
    return cost + 2 * peak


def absorber(x):
    """The worst resonance of a mass with a tuned damper."""
    drive = np.linspace(0.5, 1.5, 60)
    coupling = x[0] ** 2 + 2j * x[0] * x[1] * drive
    own = coupling - drive**2
    return np.abs(own / ((1 - drive**2 + 0.02j * drive) * own - 0.1 * drive**2 * coupling)).max()


def morse(x):
    decay = exp(6 * (1 - distances(x.reshape(-1, 3))))
    return decay @ (decay - 2)


def vessel(x):
    shell, head, radius, length = x.tolist()
    cost = 0.6224 * shell * radius * length + 1.7781 * head * radius**2
    cost += shell**2 * (3.1661 * length + 19.84 * radius)
    volume = pi * radius**2 * (length + 4 / 3 * radius)
    limits = 0.0193 * radius - shell, 0.00954 * radius - head, 1 - volume / 1296000
    return cost + 1e5 * sum(max(limit, 0) for limit in limits)


ANCHORS = np.array([[0, 0], [10, 0], [3, 9.0]])
RANGES = noisy("ranges", distances(np.r_[ANCHORS, stream(0, "sensors").uniform(0, 10, (5, 2))]), 0.05)
SIDELOBES = 2 * pi * np.linspace(0.25, 1, 60)
WAVES = 2 * pi / np.linspace(420, 680, 14)
SCENARIOS = stream(0, "assets").normal(0.05, 0.1, (80, 7)) @ (np.eye(7) + 0.1) * np.linspace(0.5, 2, 7)
LIFETIMES = np.r_[2 * stream(0, "early").weibull(1.2, 40), 9 * stream(0, "late").weibull(4, 60)]


def sensors(x):
    return squares((distances(np.r_[ANCHORS, x.reshape(-1, 2)]) - RANGES) * (RANGES < 8))


def antenna(x):
    return np.abs(cos(np.outer(SIDELOBES, np.cumsum(x) - x[0] / 2)).mean(axis=1)).max()


@njit(cache=True)
def coating(x):
    """The mean reflectance of glass under layers of alternating index."""
    total = 0.0
    for wave in WAVES:
        electric, magnetic = 1 + 0j, 1.52 + 0j
        for layer in range(len(x)):
            index = 1.38 if layer % 2 else 2.3
            c, s = math.cos(wave * index * x[layer]), 1j * math.sin(wave * index * x[layer])
            electric, magnetic = c * electric + s * magnetic / index, s * index * electric + c * magnetic
        total += abs((electric - magnetic) / (electric + magnetic)) ** 2
    return total / len(WAVES)


def brachistochrone(x):
    depth = np.r_[0, x, 1]
    speed = sqrt(2 * 9.81 * depth)
    return (2 * np.hypot(2 / (len(x) + 1), np.diff(depth)) / (speed[1:] + speed[:-1])).sum()


def shortfall(x):
    return -np.sort(SCENARIOS @ x)[:8].mean() / (x.sum() + 1e-9)


def weibull_mixture(x):
    scaled = (LIFETIMES[:, None] / x[1:3]) ** x[3:]
    return -np.log((scaled * exp(-scaled)) @ (x[3:] * [x[0], 1 - x[0]]) / LIFETIMES + 1e-300).sum()


def dispatch(x):
    """The fuel cost of five generators with valve-point ripples. The last one meets the demand."""
    power = np.r_[x, 900 - x.sum()]
    fuel = power @ [7.9, 7.85, 7.97, 8.1, 7.7] + power**2 @ [0.0016, 0.0019, 0.0048, 0.0028, 0.0032]
    ripples = np.abs(sin((power - 50) * [0.0315, 0.042, 0.063, 0.05, 0.035])) @ [300, 200, 150, 150, 200]
    return fuel + ripples + 50 * max(abs(power[-1] - 200) - 150, 0)


def tasks():
    def classic(name, fun, box, optimum=None):
        return Task(name, "classic", fun, box, optimum)

    def practical(name, fun, box):
        return Task(name, "practical", fun, box)

    peak = [(0, 5), (0, 24), (0.2, 4)]
    return [
        classic("hartmann_6", hartmann, [(0, 1)] * 6),
        classic("shekel_7", shekel, [(0, 10)] * 4),
        classic("six_hump_camel", camel, [(-3, 3), (-2, 2)]),
        classic("schwefel_6", lambda x: -x @ sin(sqrt(np.abs(x))), [(-500, 500)] * 6),
        classic("dixon_price_7", dixon_price, [(-10, 10)] * 7, 0),
        classic("trid_10", lambda x: squares(x - 1) - x[1:] @ x[:-1], [(-100, 100)] * 10, -210),
        classic("wood", wood, [(-10, 10)] * 4, 0),
        classic("helical_valley", helical_valley, [(-7, 10), (-10, 6), (-5, 10)], 0),
        classic("shubert", shubert, [(-10, 10)] * 2),
        classic("holder_table", holder_table, [(-10, 10)] * 2),
        shifted("alpine_6", lambda x: np.abs(x * sin(x) + 0.1 * x).sum(), 10, 6),
        shifted("salomon_4", salomon, 100, 4),
        shifted("powers_8", lambda x: (np.abs(x) ** np.arange(2, 10)).sum(), 1, 8),
        shifted("partial_sums_20", lambda x: squares(np.cumsum(x)), 65, 20),
        shifted("sum_and_product_8", lambda x: np.abs(x).sum() + np.abs(x).prod(), 10, 8),
        fit("growth", growth, [700, 5.3, 0.76, 1.3], 8, [(100, 1500), (0, 15), (0.05, 3), (0.3, 5)]),
        fit("spectrum", spectrum, [3, 5, 1, 1.5, 9, 1.5, 2, 19, 0.8, 0.3], 0.04, [*peak * 3, (0, 2)]),
        fit("absorption", absorption, [12, 0.15, 1.1], 0.15, [(1, 100), (0.01, 2), (0.01, 10)]),
        fit(
            "impedance",
            impedance,
            [10, 85, 2e-4, 0.85, 20],
            0.5,
            [(0, 50), (1, 500), (1e-6, 1e-2), (0.5, 1), (0, 100)],
        ),
        fit("seasons", seasons, [2, 0.52, 1, 1.9, 0.1], 0.1, [(0, 5), (0.1, 3), (0, 5), (0.1, 3), (-1, 1)]),
        fit(
            "epidemic",
            epidemic,
            [0.5, 0.25, 0.12, 0.002],
            0.004,
            [(0.05, 2), (0.05, 1), (0.02, 1), (1e-4, 0.05)],
        ),
        practical("motor_cascade", motor_cascade, [(0.1, 30), (0.1, 50), (0, 100), (0, 10)]),
        practical("absorber", absorber, [(0.3, 2), (0.01, 1)]),
        practical("morse_6", morse, [(-1.2, 1.2)] * 18),
        practical("vessel", vessel, [(0.1, 6), (0.1, 6), (10, 200), (10, 200)]),
        practical("sensors", sensors, [(0, 10)] * 10),
        practical("antenna", antenna, [(0.25, 1)] * 5),
        practical("coating", coating, [(0, 200)] * 6),
        practical("brachistochrone", brachistochrone, [(0.01, 2)] * 12),
        practical("shortfall", shortfall, [(0, 1)] * 7),
        practical(
            "weibull_mixture", weibull_mixture, [(0.01, 0.99), (0.5, 20), (0.5, 20), (0.3, 8), (0.3, 8)]
        ),
        practical("dispatch", dispatch, [(100, 600), (100, 400), (50, 200), (50, 250)]),
        *(
            Task(f"cec2014_f{function}", "cec2014", f.evaluate_point, f.bounds, f.optimum)
            for function in range(1, 31)
            for f in [Cec2014().problem(function, 10)]
        ),
    ]


class HeldOut(Tasks):
    listed = tasks()


class Classic(Tasks):
    listed = tuple(task for task in HeldOut.listed if task.kind == "classic")


class Practical(Tasks):
    listed = tuple(task for task in HeldOut.listed if task.kind == "practical")
