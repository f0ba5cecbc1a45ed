# scipy's Nelder-Mead, restarted.
_target_: peers.ScipyLocal
method: Nelder-Mead
