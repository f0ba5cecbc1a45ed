# A multilayer perceptron with the cost-sensitive loss of Prager et al. (2022).
_target_: optscape.models.mlp.Mlp
epochs: ${scaled:2,100,100}
