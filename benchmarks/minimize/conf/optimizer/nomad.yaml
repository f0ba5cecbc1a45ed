# NOMAD 4, restarted. It needs `pip install PyNomadBBO`.
_target_: constraint_peers.Nomad
