# A point cloud transformer, with the training settings of Prager et al. (2022).
_target_: optscape.models.transformer.Transformer
lr: 0.0003
lr_decay: 0.99
batch_size: 64
width: ${scaled:8,32,128}
epochs: ${scaled:1,3,50}
