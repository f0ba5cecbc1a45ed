# scipy's COBYQA with the constraints, restarted.
_target_: constraint_peers.Scipy
method: COBYQA
options: {final_tr_radius: 1.0e-8}
scaled: true
