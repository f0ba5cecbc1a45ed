# A three-layer CNN that recognises the function, then picks the solver with the least expected cost.
_target_: optscape.models.cnn.Cnn
loss: recognition
lr: 0.01
lr_schedule: one_cycle
batch_size: 128
epochs: ${scaled:1,12,100}
