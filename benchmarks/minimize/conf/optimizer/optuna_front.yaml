_target_: front_peers.OptunaFront
