# Compiled differential evolution with twelve strategies, restarted.
_target_: optscape.optimizers.de.DifferentialEvolution
