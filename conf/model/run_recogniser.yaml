# The recogniser, sized and regularised for the hundreds of statistics of a trajectory.
defaults: [recogniser, _self_]
layers: 2
width: ${scaled:16,512,512}
batch_norm: true
dropout: 0.4
lr: 0.003
weight_decay: 0.1
