# The three-layer CNN of Yuan et al., which predicts each solver's cost from contour plots.
_target_: optscape.models.cnn.Cnn
cells: 16
width: ${scaled:2,4,4}
loss: gamma
lr: 0.005
lr_schedule: one_cycle
batch_size: 16
epochs: ${scaled:1,100,100}
keep: last
mixed_precision: false  # its layers are too narrow to repay the conversions
