# The optimiser that `minimize` runs: several solvers that share an incumbent and a budget.
_target_: optscape.solve.portfolio.Portfolio
