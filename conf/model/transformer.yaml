# A point cloud transformer, with the four layers of Prager et al. (2022).
_target_: optscape.models.transformer.Transformer
width: ${scaled:8,32,128}
lr: ${scaled:0.005,0.005,0.0003}
lr_schedule: one_cycle
max_gradient_norm: 10
batch_size: 64
epochs: ${scaled:1,6,50}
