# scipy's L-BFGS-B, restarted.
_target_: peers.ScipyLocal
method: L-BFGS-B
