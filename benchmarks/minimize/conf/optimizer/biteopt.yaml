# BiteOpt. It needs `pip install fcmaes`.
_target_: peers.BiteOpt
