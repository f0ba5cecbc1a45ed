# A perceptron that recognises the function, then picks the solver with the least expected cost.
_target_: optscape.models.mlp.Mlp
loss: recognition
layers: 3
batch_norm: false
dropout: 0.2
lr: 0.004
lr_schedule: one_cycle
weight_decay: 0.01
epochs: ${scaled:2,30,30}
