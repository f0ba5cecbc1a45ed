# The portfolio under another name, so that its variants count as the peers of the whole.
_target_: optscape.solve.portfolio.Portfolio
