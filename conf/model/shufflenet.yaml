# ShuffleNet V2 for images, with the training settings of Prager et al. (2022).
_target_: optscape.models.shufflenet.ShuffleNet
lr: 0.0003
lr_decay: 0.99
batch_size: 64
epochs: ${scaled:1,4,100}
