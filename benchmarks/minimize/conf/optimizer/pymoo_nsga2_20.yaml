_target_: front_peers.Pymoo
algorithm: nsga2
population: 20
