# The recogniser, sized and regularised for the hundreds of statistics of a trajectory.
_target_: optscape.models.mlp.Mlp
loss: recognition
layers: 2
width: ${scaled:16,512,512}
batch_norm: true
dropout: 0.4
lr: 0.003
lr_schedule: one_cycle
weight_decay: 0.1
epochs: ${scaled:2,30,30}
