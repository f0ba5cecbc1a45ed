# A particle swarm with one global best, restarted.
_target_: optscape.optimizers.pso.ParticleSwarm
