# The three-layer CNN of Yuan et al., which predicts each solver's cost from contour plots.
_target_: optscape.models.cnn.Cnn
loss: regression
batch_size: 16
epochs: ${scaled:1,10,100}
search:
  loss: [regression, log_regression]
  lr: ${scaled:[0.003],[0.003],[0.003,0.001,0.0003]}
