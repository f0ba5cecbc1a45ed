# scipy's DIRECT, without its tolerances.
_target_: peers.Direct
