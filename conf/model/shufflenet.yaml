# ShuffleNet V2 for images. At scale=paper it has the training settings of Prager et al. (2022).
_target_: optscape.models.shufflenet.ShuffleNet
size: ${scaled:0.5x,0.5x,1.5x}
lr: ${scaled:0.005,0.005,0.0003}
lr_decay: ${scaled:0.8,0.8,0.99}
max_gradient_norm: 100
batch_size: 64
epochs: ${scaled:1,12,100}
