# ResNet-18, shared between the objectives, which predicts each solver's cost from contour plots.
_target_: optscape.models.resnet.Resnet
loss: log_regression
width: ${scaled:2,8,64}
batch_size: 16
lr: 0.003
lr_schedule: one_cycle
epochs: ${scaled:1,30,100}
