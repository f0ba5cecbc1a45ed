# scipy's SLSQP with the constraints, restarted.
_target_: constraint_peers.Scipy
method: SLSQP
options: {ftol: 1.0e-10, maxiter: 200}
