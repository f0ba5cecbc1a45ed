# The three-layer classifier of Korošec and Eftimov (2024), with their training settings.
_target_: optscape.models.mlp.Mlp
loss: cross_entropy
layers: 1
width: null
dropout: 0
batch_norm: false
algorithm: adamax
batch_size: ${scaled:256,256,1024}
epochs: ${scaled:2,100,300}
patience: ${scaled:30,10,30}
teraflops: ${scaled:null,1.5,null}
