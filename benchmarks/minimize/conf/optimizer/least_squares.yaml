# scipy's least_squares, restarted.
_target_: constraint_peers.LeastSquares
