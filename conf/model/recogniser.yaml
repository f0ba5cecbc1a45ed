# A perceptron that recognises the function, then picks the solver with the least expected cost.
_target_: optscape.models.mlp.Mlp
loss: recognition
lr: 0.005
lr_schedule: one_cycle
weight_decay: 0.05
epochs: ${scaled:2,30,30}
