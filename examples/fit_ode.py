"""Fit the rates of an epidemic model to daily counts of the ill."""

import numpy as np
from scipy.integrate import solve_ivp

import optscape

POPULATION = 10_000
DAYS = np.arange(60)


def simulate(infection, recovery, first_cases):
    """Return how many are ill on each day, by the SIR model."""

    def change(day, state):
        susceptible, ill = state
        new_cases = infection * susceptible * ill / POPULATION
        return -new_cases, new_cases - recovery * ill

    start = POPULATION - first_cases, first_cases
    # A loose tolerance would show as noise in the fit.
    return solve_ivp(change, (0, DAYS[-1]), start, t_eval=DAYS, method="LSODA", rtol=1e-9).y[1]


# Put your own measurements here. These are simulated.
counts = np.random.default_rng(0).poisson(simulate(infection=0.45, recovery=0.15, first_cases=8))

space = {
    "infection": optscape.Real(0.01, 5, log=True),
    "recovery": optscape.Real(0.01, 1, log=True),
    "first_cases": optscape.Real(1, 100, log=True),
}


def misfit(parameters):
    # Residuals take far fewer evaluations than their sum of squares. Each is divided by its count's error.
    return optscape.Outcome(residuals=(simulate(**parameters) - counts) / np.sqrt(counts + 1))


result = optscape.minimize(misfit, space, budget=150)
for name, value in result.x.items():
    print(f"{name} = {value:.3g}")
print(f"χ² = {result.fun:.1f} on {len(DAYS) - len(space)} degrees of freedom")
