# The portfolio under another name, so that it counts as a peer of the default when a setting is changed.
_target_: optscape.solve.portfolio.Portfolio
