# scipy's SLSQP, restarted. It sees only values.
_target_: peers.ScipyLocal
method: SLSQP
