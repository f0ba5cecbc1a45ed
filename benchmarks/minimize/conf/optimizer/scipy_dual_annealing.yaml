# scipy's dual_annealing.
_target_: peers.ScipyGlobal
function: dual_annealing
