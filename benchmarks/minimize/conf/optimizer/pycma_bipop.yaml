# pycma's BIPOP-CMA-ES.
_target_: peers.Bipop
