"""Trade the volume of a two-bar truss against its stress, and draw the front. The problem is Deb's."""

import matplotlib.pyplot as plt
import numpy as np

import optscape

LOAD = 100  # kN
MOST_STRESS = 1e5  # kPa
# The load hangs between two supports, at these horizontal distances from them, in metres.
SPANS = np.array([4, 1])

# The cross-sections of the two bars in m², and the depth of the load below the supports in m.
bounds = [(1e-4, 1e-2), (1e-4, 1e-2), (1, 3)]


def truss(x):
    areas, depth = x[:2], x[2]
    lengths = np.hypot(SPANS, depth)
    forces = LOAD * SPANS[::-1] / SPANS.sum() * lengths / depth
    stresses = forces / areas
    return optscape.Outcome([areas @ lengths, stresses.max()], constraints=stresses / MOST_STRESS - 1)


front = optscape.pareto(truss, bounds, budget=300)
volume, stress = front.fun.T

figure, axes = plt.subplots()
axes.scatter(volume, stress / 1000)
axes.set(xlabel="Volume (m³)", ylabel="Greatest stress (MPa)")
figure.savefig("front.png")
print(f"front.png shows {len(front.x)} designs, from {volume.min():.4f} to {volume.max():.4f} m³")
