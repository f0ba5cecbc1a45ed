# A small population for rugged problems, which chooses among nine moves by their success.
_target_: optscape.optimizers.steady_state.SteadyState
