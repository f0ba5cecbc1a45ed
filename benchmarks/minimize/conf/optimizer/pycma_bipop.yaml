# pycma's BIPOP-CMA-ES.
_target_: peers.Pycma
function: fmin2
arguments: {bipop: true}
