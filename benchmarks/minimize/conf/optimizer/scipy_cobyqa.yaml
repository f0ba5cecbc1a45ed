# scipy's COBYQA on a plain box, restarted.
_target_: peers.Cobyqa
