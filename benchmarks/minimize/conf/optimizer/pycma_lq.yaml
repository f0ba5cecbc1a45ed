# pycma's lq-CMA-ES, which ranks points by a linear or quadratic model.
_target_: peers.Pycma
function: fmin_lq_surr2
