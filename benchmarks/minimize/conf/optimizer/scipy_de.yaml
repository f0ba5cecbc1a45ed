# scipy's differential_evolution.
_target_: peers.ScipyGlobal
function: differential_evolution
