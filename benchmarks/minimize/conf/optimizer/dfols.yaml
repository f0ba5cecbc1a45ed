# DFO-LS, restarted. It needs `pip install DFO-LS`.
_target_: constraint_peers.DfoLs
