"""Find the lightest coil spring that meets four constraints. The problem is Belegundu and Arora's."""

import optscape

# The diameters of the wire and of the coil, in inches, and the number of active turns.
bounds = [(0.05, 2), (0.25, 1.3), (2, 15)]


def spring(x):
    wire, coil, turns = x
    # Each of these is a share of its limit.
    deflection = coil**3 * turns / (71785 * wire**4)
    stress = (4 * coil**2 - wire * coil) / (12566 * wire**3 * (coil - wire)) + 1 / (5108 * wire**2)
    surge_frequency = 140.45 * wire / (coil**2 * turns)
    width = (wire + coil) / 1.5

    weight = (turns + 2) * coil * wire**2
    # A constraint holds where it is at most 0. It needs no penalty or weight.
    return optscape.Outcome(weight, constraints=[1 - deflection, stress - 1, 1 - surge_frequency, width - 1])


result = optscape.minimize(spring, bounds, budget=300, log=True)
print(f"Weight {result.fun:.6f} at {result.x.round(4)}; feasible: {result.feasible}")
print("Constraints:", result.constraints.round(3))
