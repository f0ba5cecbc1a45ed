# The portfolio, told that there is noise.
_target_: optscape.solve.portfolio.Portfolio
noise: true
